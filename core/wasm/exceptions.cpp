// C++ exceptions on WebAssembly's own. Debian's libc++abi is built without them, so this is what the compiler's code
// calls in its place. It serves what the core does: classes with one base, caught by reference, on one thread.
#include <cstdint>
#include <cstdlib>
#include <new>
#include <typeinfo>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the ABI gives these names.
namespace {

/// It lies just before the thrown object.
struct alignas(16) Thrown {
    const std::type_info* type;
    void* (*destroy)(void*);
    Thrown* outer; ///< The one that was being handled when this was caught.
    int handlers;
    int references; ///< One for each time that it is in flight, and one for each std::exception_ptr.
    bool is_thrown_again;
};

Thrown* being_handled = nullptr;

/// The Itanium ABI's record of a class with one base.
struct DerivedType {
    const void* table;
    const char* name;
    const std::type_info* base;
};

bool is_or_derives_from(const std::type_info* type, const std::type_info& wanted) {
    const void* const derived_table = reinterpret_cast<const DerivedType&>(typeid(std::bad_alloc)).table;
    while (*type != wanted) {
        const auto* const record = reinterpret_cast<const DerivedType*>(type);
        if (record->table != derived_table) {
            return false;
        }
        type = record->base;
    }
    return true;
}

/// Reads one LEB128 number.
std::intptr_t take_number(const std::uint8_t*& bytes, bool is_signed = false) {
    std::uintptr_t value = 0;
    unsigned shift = 0;
    std::uint8_t byte = 0x80;
    for (; (byte & 0x80U) != 0; shift += 7) {
        byte = *bytes++;
        value |= std::uintptr_t{byte & 0x7fU} << shift;
    }
    return static_cast<std::intptr_t>(is_signed && (byte & 0x40U) != 0 ? value | ~std::uintptr_t{0} << shift : value);
}

} // namespace

// The library's own ends the program when memory runs out.
void* operator new(std::size_t size) {
    void* const memory = std::malloc(size == 0 ? 1 : size);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return memory;
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

extern "C" {

/// A `catch` fills in the first two, and reads from the third which of its clauses matches.
struct {
    std::uintptr_t landing_pad;
    const std::uint8_t* table;
    std::intptr_t selector;
} __wasm_lpad_context;

void* __cxa_allocate_exception(std::size_t size) noexcept {
    void* const memory = std::calloc(1, sizeof(Thrown) + size);
    if (memory == nullptr) {
        __builtin_trap();
    }
    return static_cast<Thrown*>(memory) + 1;
}

void __cxa_free_exception(void* object) noexcept {
    std::free(static_cast<Thrown*>(object) - 1);
}

// On WebAssembly a destructor returns its object.
void __cxa_throw(void* object, std::type_info* type, void* (*destroy)(void*)) {
    Thrown* const thrown = static_cast<Thrown*>(object) - 1;
    *thrown = {.type = type, .destroy = destroy, .references = 1};
    __builtin_wasm_throw(0, thrown);
}

void __cxa_increment_exception_refcount(void* object) noexcept {
    if (object != nullptr) {
        ++(static_cast<Thrown*>(object) - 1)->references;
    }
}

void __cxa_decrement_exception_refcount(void* object) noexcept {
    if (Thrown* const thrown = object != nullptr ? static_cast<Thrown*>(object) - 1 : nullptr;
        thrown != nullptr && --thrown->references == 0) {
        if (thrown->destroy != nullptr) {
            thrown->destroy(object);
        }
        std::free(thrown);
    }
}

void* __cxa_current_primary_exception() noexcept {
    void* const object = being_handled != nullptr ? being_handled + 1 : nullptr;
    __cxa_increment_exception_refcount(object);
    return object;
}

void __cxa_rethrow_primary_exception(void* object) {
    __cxa_increment_exception_refcount(object);
    __builtin_wasm_throw(0, static_cast<Thrown*>(object) - 1);
}

unsigned __cxa_uncaught_exceptions() noexcept {
    return 0;
}

void* __cxa_begin_catch(void* caught) noexcept {
    auto* const thrown = static_cast<Thrown*>(caught);
    if (thrown != being_handled) {
        thrown->outer = being_handled;
        being_handled = thrown;
    }
    ++thrown->handlers;
    thrown->is_thrown_again = false;
    return thrown + 1;
}

void __cxa_end_catch() {
    Thrown* const thrown = being_handled;
    if (--thrown->handlers > 0) {
        return;
    }
    being_handled = thrown->outer;
    if (!thrown->is_thrown_again) {
        __cxa_decrement_exception_refcount(thrown + 1);
    }
}

void __cxa_rethrow() {
    being_handled->is_thrown_again = true;
    __builtin_wasm_throw(0, being_handled);
}

/// Walks the function's table of clauses, as the Itanium ABI lays it out, for one that takes the thrown type.
int _Unwind_CallPersonality(void* caught) {
    constexpr std::uint8_t omitted = 0xff;
    auto& context = __wasm_lpad_context;
    context.selector = 0;
    const std::uint8_t* bytes = context.table + 1;
    if (*bytes++ == omitted) {
        return 0;
    }
    const std::intptr_t to_types = take_number(bytes);
    const auto* const types_end = reinterpret_cast<const std::type_info* const*>(bytes + to_types);
    const std::intptr_t pads_size = take_number(++bytes);
    const std::uint8_t* const actions = bytes + pads_size;
    std::intptr_t action = 0;
    for (std::uintptr_t pad = 0; pad <= context.landing_pad; ++pad) {
        take_number(bytes);
        action = take_number(bytes);
    }
    for (bytes = actions + action - 1; action != 0; bytes += action) {
        const std::intptr_t clause = take_number(bytes, true);
        if (clause > 0 && (types_end[-clause] == nullptr ||
                           is_or_derives_from(static_cast<Thrown*>(caught)->type, *types_end[-clause]))) {
            context.selector = clause;
            break;
        }
        const std::uint8_t* next = bytes;
        action = take_number(next, true);
    }
    return 0;
}

} // extern "C"
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
