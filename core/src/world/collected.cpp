#include <ledge/collected.hpp>

#include "world/arithmetic.hpp"

namespace ledge {

/// A search tree that branches on a key's bits, lowest first. Keys are well mixed, so it stays shallow.
struct Collected::Node {
    std::uint64_t key = 0;
    std::array<std::shared_ptr<const Node>, 2> children;

    /// A tree with one more key, which shares all but one branch with `node`.
    static std::shared_ptr<const Node> with(const Node* node, std::uint64_t key, std::uint64_t turns) {
        if (node == nullptr) {
            return std::make_shared<Node>(Node{key});
        }
        auto copy = std::make_shared<Node>(*node);
        copy->children[turns & 1U] = with(node->children[turns & 1U].get(), key, turns >> 1U);
        return copy;
    }
};

std::uint64_t Thing::key() const {
    const std::uint64_t key =
        detail::mixed(detail::mixed(detail::mixed(0, is_entity ? 1 : 0), id), detail::packed(x, y));
    return level == 0 ? key : detail::mixed(key, level);
}

bool Collected::contains(const Thing& thing) const {
    const std::uint64_t key = thing.key();
    if (std::count(recent_.begin(), recent_.begin() + recent_count_, key) > 0) {
        return true;
    }
    const Node* node = older_.get();
    for (std::uint64_t turns = key; node != nullptr && node->key != key; turns >>= 1U) {
        node = node->children[turns & 1U].get();
    }
    return node != nullptr;
}

bool Collected::insert(const Thing& thing) {
    if (contains(thing)) {
        return false;
    }
    if (recent_count_ == std::ssize(recent_)) {
        for (const std::uint64_t key : recent_) {
            older_ = Node::with(older_.get(), key, key);
        }
        recent_count_ = 0;
    }
    recent_[recent_count_++] = thing.key();
    digest_ += thing.key();
    ++size_;
    return true;
}

} // namespace ledge
