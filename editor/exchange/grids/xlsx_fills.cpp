// The colours that a workbook's cell styles fill with.
#include "exchange/grids/xlsx_package.hpp"
#include "model/image.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdlib>

namespace ledge::editor::xlsx {
namespace {

/// The palette that `indexed` counts in, unless the workbook has its own. The last two are the system's ink and paper.
constexpr std::array<std::uint32_t, 66> standard_palette{
    0x000000, 0xffffff, 0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xff00ff, 0x00ffff, 0x000000, 0xffffff, 0xff0000,
    0x00ff00, 0x0000ff, 0xffff00, 0xff00ff, 0x00ffff, 0x800000, 0x008000, 0x000080, 0x808000, 0x800080, 0x008080,
    0xc0c0c0, 0x808080, 0x9999ff, 0x993366, 0xffffcc, 0xccffff, 0x660066, 0xff8080, 0x0066cc, 0xccccff, 0x000080,
    0xff00ff, 0xffff00, 0x00ffff, 0x800080, 0x800000, 0x008080, 0x0000ff, 0x00ccff, 0xccffff, 0xccffcc, 0xffff99,
    0x99ccff, 0xff99cc, 0xcc99ff, 0xffcc99, 0x3366ff, 0x33cccc, 0x99cc00, 0xffcc00, 0xff9900, 0xff6600, 0x666699,
    0x969696, 0x003366, 0x339966, 0x003300, 0x333300, 0x993300, 0x993366, 0x333399, 0x333333, 0x000000, 0xffffff};

/// Cells count the light colours before the dark ones, although the theme lists them the other way round.
constexpr std::array<const char*, 12> theme_slots{"lt1",     "dk1",     "lt2",     "dk2",     "accent1", "accent2",
                                                  "accent3", "accent4", "accent5", "accent6", "hlink",   "folHlink"};

/// Spreadsheets ignore the alpha of "aarrggbb".
Color color_of_digits(const char* digits) {
    constexpr int hexadecimal = 16;
    return Color::rgb(static_cast<std::uint32_t>(std::strtoul(digits, nullptr, hexadecimal)));
}

/// Moves the lightness toward black (-1) or white (1), keeping hue and saturation.
Color with_lightness_tint(Color color, double tint) {
    constexpr double full = 255;
    const double lightness =
        (std::max({color.red, color.green, color.blue}) + std::min({color.red, color.green, color.blue})) / 2.0;
    const double wanted = tint < 0 ? lightness * (1 + tint) : lightness + (full - lightness) * tint;
    const double room = std::min(lightness, full - lightness);
    const double scale = room > 0 ? std::min(wanted, full - wanted) / room : 0;
    const auto channel = [&](std::uint8_t value) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(wanted + (value - lightness) * scale, 0.0, full)));
    };
    return {channel(color.red), channel(color.green), channel(color.blue), color.alpha};
}

Color untinted_color(pugi::xml_node color, const std::vector<Color>& palette, pugi::xml_node theme) {
    if (const pugi::xml_attribute slot = color.attribute("theme"); slot && slot.as_uint() < theme_slots.size()) {
        const pugi::xml_node entry = theme.child("themeElements").child("clrScheme").child(theme_slots[slot.as_uint()]);
        if (const pugi::xml_node system = entry.child("sysClr")) {
            const bool is_paper = std::string_view(system.attribute("val").value()) == "window";
            return color_of_digits(system.attribute("lastClr").as_string(is_paper ? "ffffff" : "000000"));
        }
        if (const pugi::xml_node plain = entry.child("srgbClr")) {
            return color_of_digits(plain.attribute("val").value());
        }
        // With no theme the slots still have to differ.
        return slot.as_uint() < 2 ? palette[1 - slot.as_uint()] : palette[theme_slots.size() + slot.as_uint()];
    }
    if (const pugi::xml_attribute index = color.attribute("indexed"); index && index.as_uint() < palette.size()) {
        return palette[index.as_uint()];
    }
    return color_of_digits(color.attribute("rgb").value());
}

std::string fill_text(pugi::xml_node fill, const std::vector<Color>& palette, pugi::xml_node theme) {
    const pugi::xml_node pattern = fill.child("patternFill");
    const pugi::xml_node stop = fill.child("gradientFill").child("stop");
    if (!stop && std::string_view(pattern.attribute("patternType").as_string("none")) == "none") {
        return "";
    }
    const pugi::xml_node node = stop ? stop.child("color") : pattern.child("fgColor");
    const double tint = node.attribute("tint").as_double();
    const Color color = with_lightness_tint(untinted_color(node, palette, theme), std::abs(tint) <= 1 ? tint : 0);
    // Designers erase with white, and cannot tell it from no fill.
    return color == white ? "" : fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

} // namespace

std::vector<std::string> style_fills(pugi::xml_node styles, pugi::xml_node theme) {
    std::vector<Color> palette;
    for (const pugi::xml_node entry : styles.child("colors").child("indexedColors").children("rgbColor")) {
        palette.push_back(color_of_digits(entry.attribute("rgb").value()));
    }
    while (palette.size() < standard_palette.size()) {
        palette.push_back(Color::rgb(standard_palette[palette.size()]));
    }
    std::vector<std::string> fills;
    for (const pugi::xml_node fill : styles.child("fills").children("fill")) {
        fills.push_back(fill_text(fill, palette, theme));
    }
    std::vector<std::string> result;
    for (const pugi::xml_node style : styles.child("cellXfs").children("xf")) {
        const std::size_t fill = style.attribute("fillId").as_uint();
        result.push_back(fill < fills.size() ? fills[fill] : "");
    }
    return result;
}

} // namespace ledge::editor::xlsx
