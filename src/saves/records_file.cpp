#include "saves/records_file.hpp"

#include "formats/names.hpp"
#include "formats/text.hpp"
#include "match/mode.hpp"
#include "saves/saved_file.hpp"

#include <updraft/parameters.hpp>

#include <nlohmann/json.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace updraft::saves {
namespace {

int whole_in(const Json& value, double most, std::string_view what) {
    return static_cast<int>(number_in(value, {0, most, ""}, what));
}

const match::Mode* mode_in(const Json& json) {
    return match::modes().at(choice_in(json, "sport", match::mode_names()));
}

// The first release had only assisted throws, and no key for them.
game::Controls controls_in(const Json& json) {
    return json.contains("controls")
               ? static_cast<game::Controls>(choice_in(json, "controls", game::controls_names))
               : game::Controls::Assisted;
}

// A row, since a long round has hundreds.
match::Ruling ruling_from(const Json& row) {
    return {whole_in(row.at(0), match::MatchDef::most_players - 1, "a player"),
            whole_in(row.at(1), Course::most_holes - 1, "a stage"),
            static_cast<match::Call>(choose("call", row.at(2).get<std::string>(), match::call_names)),
            {number_in(row.at(3), place_range, "a place"), number_in(row.at(4), place_range, "a place")},
            number_in(row.at(5), {0, 1e5, ""}, "a score")};
}

match::Unfinished unfinished_from(const Json& json) {
    constexpr int most = match::MatchDef::most_players;
    match::Unfinished match{
        json.at("venue").get<std::string>(),
        {mode_in(json), static_cast<Skill>(choice_in(json, "skill", skill_names)),
         static_cast<std::uint32_t>(number_in(json.at("seed"), seed_range, "seed")),
         whole_in(json.at("people"), most, "people"), whole_in(json.at("computers"), most, "computers"),
         whole_in(json.at("first_stage"), Course::most_holes - 1, "first_stage"), controls_in(json)},
        {}};
    for (const Json& row : json.at("rulings")) match.rulings.push_back(ruling_from(row));
    return match;
}

} // namespace

Json to_json(const match::Records& records) {
    Json json{{"bests", Json::array()}, {"unfinished", Json::array()}};
    for (const match::Best& best : records.bests)
        json["bests"].push_back({{"venue", best.venue},
                                 {"sport", best.mode->traits.name.value},
                                 {"skill", name_of(best.skill, skill_names)},
                                 {"controls", name_of(best.controls, game::controls_names)},
                                 {"standing", best.standing}});
    for (const auto& [venue, def, rulings] : records.unfinished) {
        Json rows = Json::array();
        for (const match::Ruling& ruling : rulings)
            rows.push_back({ruling.player, ruling.stage, name_of(ruling.call, match::call_names),
                            ruling.place_m.x, ruling.place_m.y, ruling.score});
        json["unfinished"].push_back({{"venue", venue},
                                      {"sport", def.mode->traits.name.value},
                                      {"skill", name_of(def.skill, skill_names)},
                                      {"controls", name_of(def.controls, game::controls_names)},
                                      {"seed", def.seed},
                                      {"people", def.people},
                                      {"computers", def.computers},
                                      {"first_stage", def.first_stage},
                                      {"rulings", rows}});
    }
    return json;
}

match::Records records_from(const Json& json) {
    match::Records records;
    for (const Json& best : json.at("bests"))
        records.bests.push_back({best.at("venue").get<std::string>(), mode_in(best),
                                 static_cast<Skill>(choice_in(best, "skill", skill_names)),
                                 number_in(best.at("standing"), {-1e6, 1e6, ""}, "standing"),
                                 controls_in(best)});
    for (const Json& match : json.at("unfinished")) records.unfinished.push_back(unfinished_from(match));
    return records;
}

} // namespace updraft::saves
