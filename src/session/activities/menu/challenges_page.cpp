#include "formats/names.hpp"
#include "match/challenges/challenge_file.hpp"
#include "session/activities/menu/pages.hpp"
#include "session/services.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace updraft::session {
namespace {

using match::Medal;

std::string progress_words(const Form& form) {
    const std::vector<match::SharedChallenge>& all = match::shipped_challenges();
    int medals = 0;
    for (const match::SharedChallenge& challenge : all)
        medals += static_cast<int>(form.services().matches.records().medal_of(*challenge));
    return fmt::format("{} of {} medals", medals, all.size() * static_cast<std::size_t>(Medal::Gold));
}

} // namespace

screens::Tile challenges_tile(const Form& form, PageState& state) {
    const bool is_new = form.services().matches.records().medals.empty();
    return {"Challenges", is_new ? "Start here: five teach the game" : progress_words(form),
            [&state] { state.opened = challenges_part; }};
}

void challenges_page(Form& form) {
    form.page_title("Challenges", "You have " + progress_words(form) + ".");
    const std::vector<match::SharedChallenge>& all = match::shipped_challenges();
    screens::Tiles grid{.least_width = 210};
    bool has_lit = false;
    for (const match::SharedChallenge& challenge : all) {
        const Medal medal = form.services().matches.records().medal_of(*challenge);
        grid.tiles.push_back({fmt::format("{}  {}", challenge->number, challenge->name), challenge->brief,
                              form.sends(match::PlayChallenge{challenge}),
                              medal == Medal::None && !std::exchange(has_lit, true),
                              medal == Medal::None ? "" : name_of(medal, match::medal_names)});
    }
    for (const match::WonMedal& won : form.services().matches.records().medals)
        if (std::ranges::count(all, won.link, &match::Challenge::link) == 0)
            grid.tiles.push_back({won.name, "This came from a file or a link.",
                                  form.sends(OpenLink{won.link}), false,
                                  name_of(won.medal, match::medal_names)});
    form.add(std::move(grid));
    form.file("Your own", screens::FileUse::Any,
              [&form](const std::string& file) { form.send(OpenFile{file}); });
}

} // namespace updraft::session
