// A value whose copies share storage until one of them is edited. This is what makes a snapshot cheap.
#pragma once

#include <memory>
#include <utility>

namespace ledge {

/// Specialise it to keep values of a type in other memory.
template <class Value>
struct SharedStorage {
    using Allocator = std::allocator<Value>;
};

template <class Value>
class Shared {
public:
    /// Reads as a default Value, and allocates nothing.
    Shared() = default;
    explicit Shared(Value value) : pointer_(stored(std::move(value))) {}

    const Value& operator*() const {
        if (pointer_) {
            return *pointer_;
        }
        static const Value fallback{};
        return fallback;
    }
    const Value* operator->() const { return &**this; }

    /// The value, copied first if anything else holds it. Do not keep the reference across a copy of this object.
    Value& edit() {
        // Taking and dropping a reference orders this write after the reads of a thread that has just let go.
        const bool alone = pointer_.use_count() == 1 && std::shared_ptr<Value>(pointer_) != nullptr;
        if (!alone) {
            pointer_ = stored(**this);
        }
        return *pointer_;
    }

    [[nodiscard]] bool allocated() const { return pointer_ != nullptr; }

    /// True if both hold the very same storage. A cache keeps a copy and asks this, so that it never goes stale.
    [[nodiscard]] bool same_as(const Shared& other) const { return pointer_ == other.pointer_; }

    bool operator==(const Shared& other) const { return same_as(other) || **this == *other; }

private:
    template <class Source>
    static std::shared_ptr<Value> stored(Source&& value) {
        return std::allocate_shared<Value>(typename SharedStorage<Value>::Allocator(), std::forward<Source>(value));
    }

    std::shared_ptr<Value> pointer_;
};

} // namespace ledge
