#include "edit/rules/planes.hpp"

namespace ledge::editor {

void Planes::reset(CellRect window) {
    window_ = window;
    has_outside_ = true;
    for (Plane& plane : planes_) {
        plane.clear();
    }
    inside_.clear();
    set_bits(inside_, 0, 0);
}

void Planes::set_bits(Plane& plane, std::size_t bit, int count) const {
    if (plane.empty()) {
        plane.resize(static_cast<std::size_t>(window_.width) * window_.height / word_bits + 2);
    }
    while (count > 0) {
        const int shift = static_cast<int>(bit % word_bits);
        plane[bit / word_bits] |= low_bits(count) << shift;
        bit += word_bits - shift;
        count -= word_bits - shift;
    }
}

void Planes::mark_inside(CellRect area) {
    area = area.clipped(window_);
    has_outside_ = has_outside_ && area != window_;
    for (int y = area.y; y < area.bottom() && has_outside_ && !area.empty(); ++y) {
        set_bits(inside_, bit_of({area.x, y}), area.width);
    }
}

void Planes::add_row(std::size_t source, CellPoint first, std::span<const Cell> cells) {
    const std::size_t first_bit = bit_of(first);
    for (std::size_t start = 0, end = 0; start < cells.size(); start = end) {
        while (end < cells.size() && cells[end] == cells[start]) {
            ++end;
        }
        for (const std::uint32_t test : cell_tests_.passed_by(source, cells[start])) {
            set_bits(planes_[test], first_bit + start, static_cast<int>(end - start));
        }
    }
}

void Planes::change_cell(std::size_t source, CellPoint place, Cell from, Cell to) {
    if (!window_.contains(place)) {
        return;
    }
    const std::size_t bit = bit_of(place);
    for (const std::uint32_t test : cell_tests_.passed_by(source, from)) {
        planes_[test][bit / word_bits] &= ~(Word{1} << bit % word_bits);
    }
    add_row(source, place, {&to, 1});
}

} // namespace ledge::editor
