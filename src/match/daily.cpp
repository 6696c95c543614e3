#include "match/daily.hpp"

#include "core/random.hpp"
#include "formats/link_code.hpp"

#include <array>
#include <chrono>
#include <ctime>
#include <iomanip>
#include <sstream>

namespace updraft::match {

std::string local_date_and_time() {
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M:%S", std::localtime(&now))};
}

std::string today() { return local_date_and_time().substr(0, 10); }

MatchDef on_day(MatchDef def, const std::string& day) {
    def.day = day;
    def.seed = static_cast<std::uint32_t>(std::stoul(checksum_of(day), nullptr, 16));
    Random random(def.seed);
    // The wind is in tenths and whole degrees, as a round's code holds them.
    def.wind = {(10 + random.below(51)) / 10.0, static_cast<double>(random.below(360))};
    return def;
}

std::optional<int> day_number(const std::string& day) {
    std::tm date{};
    std::istringstream text(day);
    if (!(text >> std::get_time(&date, "%Y-%m-%d"))) return std::nullopt;
    const std::chrono::sys_days days =
        std::chrono::year(date.tm_year + 1900) / (date.tm_mon + 1) / date.tm_mday;
    return static_cast<int>(days.time_since_epoch().count());
}

int streak_on(const std::string& day, const std::set<int>& played) {
    const int now = day_number(day).value();
    const int last = played.contains(now) ? now : now - 1;
    int length = 0;
    while (played.contains(last - length)) ++length;
    return length;
}

} // namespace updraft::match
