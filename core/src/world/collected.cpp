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

bool Collected::contains_key(std::uint64_t key) const {
    if (std::count(recent_.begin(), recent_.begin() + recent_count_, key) > 0) {
        return true;
    }
    const Node* node = older_.get();
    for (std::uint64_t turns = key; node != nullptr && node->key != key; turns >>= 1U) {
        node = node->children[turns & 1U].get();
    }
    return node != nullptr;
}

bool Collected::insert_key(std::uint64_t key) {
    if (contains_key(key)) {
        return false;
    }
    if (recent_count_ == std::ssize(recent_)) {
        for (const std::uint64_t earlier : recent_) {
            older_ = Node::with(older_.get(), earlier, earlier);
        }
        recent_count_ = 0;
    }
    recent_[recent_count_++] = key;
    digest_ += key;
    ++size_;
    return true;
}

std::vector<std::uint64_t> Collected::keys() const {
    std::vector<std::uint64_t> keys(recent_.begin(), recent_.begin() + recent_count_);
    for (std::vector<const Node*> waiting{older_.get()}; !waiting.empty();) {
        const Node* const node = waiting.back();
        waiting.pop_back();
        if (node != nullptr) {
            keys.push_back(node->key);
            waiting.insert(waiting.end(), {node->children[0].get(), node->children[1].get()});
        }
    }
    std::ranges::sort(keys);
    return keys;
}

} // namespace ledge
