// Saves state to bytes, and restores it. One function lists the members for both, so the two cannot differ.
#pragma once

#include <cmath>
#include <cstddef>
#include <functional>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace updraft {

class Archive {
public:
    using Lister = std::function<void(Archive&)>;

    // `kind` names what is saved, such as "flight".
    static std::vector<std::byte> save(std::string_view kind, const Lister& list);
    // Throws InputError, and may then have changed some of the members.
    static void restore(std::string_view kind, std::span<const std::byte> bytes, const Lister& list);

    // Takes numbers, vectors, optionals, lists that keep their length, and types with a member `archive`.
    template <class... Values>
    void operator()(Values&... values) {
        (pass(values), ...);
    }

    // Lists values that never change. A snapshot with other values is of something else, and is refused.
    template <class... Values>
    void match(const Values&... values) {
        (match_one(values), ...);
    }

    // Lists a number that indexes or counts a list. A snapshot is refused unless the number is below `end`.
    template <class Whole>
    void below(Whole& value, std::size_t end) {
        pass(value);
        if (static_cast<std::size_t>(value) >= end) refuse("is damaged");
    }

    // Empties or fills an optional to suit the snapshot, and returns whether it has a value.
    template <class T>
    bool holds(std::optional<T>& value) {
        bool has_value = value.has_value();
        pass(has_value);
        if (has_value != value.has_value()) value = has_value ? std::optional(T()) : std::nullopt;
        return has_value;
    }

    bool is_restoring() const { return is_restoring_; }

private:
    explicit Archive(std::string_view kind) : kind_(kind) {}

    void pass_bytes(std::span<std::byte> bytes);
    void pass(bool& flag);
    void pass(std::string& text);
    [[noreturn]] void refuse(std::string_view fault) const;

    template <class T>
    void pass(std::optional<T>& value) {
        if (holds(value)) pass(value.value());
    }

    template <class T>
    void pass(T& value) {
        if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
            pass_bytes(std::as_writable_bytes(std::span(&value, 1)));
            if constexpr (std::is_floating_point_v<T>)
                if (is_restoring_ && !std::isfinite(value)) refuse("is damaged");
        } else if constexpr (std::ranges::range<T>) {
            for (auto& item : value) pass(item);
        } else if constexpr (requires { value.archive(*this); }) {
            value.archive(*this);
        } else {
            (*this)(value.x, value.y);
            if constexpr (requires { value.z; }) pass(value.z);
            if constexpr (requires { value.w; }) pass(value.w);
        }
    }

    template <class T>
    void match_one(const T& own) {
        T saved = own;
        pass(saved);
        if (saved != own) refuse("is of one that was set up differently");
    }

    std::string_view kind_;
    bool is_restoring_ = false;
    std::vector<std::byte> written_;
    std::span<const std::byte> unread_;
};

// Restores all or nothing, by trying on a copy first. The state is then restored in place, so that references
// into it stay valid.
template <class State>
void restore_whole(std::string_view kind, std::span<const std::byte> bytes, State& state) {
    State trial = state;
    for (State* target : {&trial, &state})
        Archive::restore(kind, bytes, [&](Archive& archive) { target->archive(archive); });
}

} // namespace updraft
