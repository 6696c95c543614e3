#include "session/permissions.hpp"

namespace updraft::session {
namespace {

using Verdict = Permission::Verdict;

Permission granted_if(bool is_allowed) { return {is_allowed ? Verdict::Granted : Verdict::Ignored, {}}; }
Permission locked() { return {Verdict::Refused, {"That is locked during a game", false}}; }
Permission leave_first() {
    return {Verdict::Refused, {"Leave the game first, with Esc or in the Play tab", true}};
}

template <class Type, class... Listed>
concept OneOf = (std::is_same_v<Type, Listed> || ...);

// What a player may do during a match. Every command is named here, so a new one fails to compile until it
// is.
struct MatchRules {
    const game::Game& game;
    const game::Limits& limits;
    const lab::LabController& lab;

    bool is_watching() const { return game.phase() == game::Phase::Flight || lab.lab().replay; }

    template <OneOf<game::Command, lab::Command> Group>
    Permission operator()(const Group& command) const {
        return std::visit(*this, command);
    }

    template <
        OneOf<game::Hold, game::CameraMode, game::SetHand, lab::OnReplay, lab::UseImportedSpread,
              lab::WatchHeatMap, lab::StopAnalysis, lab::ExportAnalysis, match::Command, OpenFile, OpenCourse,
              ExportBag, ListFolder, ChangeSetting, scene::QualityLevel, AutomaticQuality, game::Message>
            Free>
    Permission operator()(const Free& /*command*/) const {
        return granted_if(true);
    }

    template <OneOf<game::NudgeSpeed, game::SwingInput, game::SetStyle, game::UseRelease, game::SelectBody,
                    SelectNumber>
                  PartOfThrow>
    Permission operator()(const PartOfThrow& /*command*/) const {
        return granted_if(limits.may_throw);
    }

    template <OneOf<game::LoadThrow, game::PutBody, game::GoTo, game::TuneFabric, game::PlantCloth,
                    game::RemoveCloth, game::MendCloth, game::TugCloth, game::ClearSandbox, LeaveLesson,
                    game::DressCloth, game::WindModel, game::EnterWorld, game::ReviseWorld, editor::Command,
                    game::BeginTurn, game::EndMatch, lab::FindThrow, lab::StopSearch, lab::SearchRules,
                    lab::Analyse, ClickGround, UndoBagChange>
                  ForSandbox>
    Permission operator()(const ForSandbox& /*command*/) const {
        return granted_if(false);
    }

    template <OneOf<OpenLink, OpenSavedThrow, ImportBag, OpenBody, OpenPicture, lab::ImportSheet,
                    lab::ShowSharedThrow>
                  File>
    Permission operator()(const File& /*command*/) const {
        return leave_first();
    }

    template <OneOf<ReloadBody, game::PutOwnDiscs> ForLater>
    Permission operator()(const ForLater& /*command*/) const {
        return {Verdict::Postponed, {}};
    }

    Permission operator()(Shortcut shortcut) const { return granted_if(shortcut != Shortcut::Play); }
    Permission operator()(const game::Look& /*look*/) const {
        return granted_if(limits.may_throw || is_watching());
    }

    Permission operator()(const game::SetParameter& change) const {
        return granted_if(limits.may_throw && change.parameter->group == Parameter::Group::Hand);
    }

    Permission operator()(game::Press press) const {
        using enum game::Press;
        switch (press) {
        case NextCamera:
        case Next: // In the computer's turn, it skips.
            return granted_if(true);
        case GoToLanding:
            return granted_if(game.phase() == game::Phase::Flight);
        case Back:
            return granted_if(limits.may_throw || lab.lab().replay);
        case NextBody:
        case PreviousBody:
            return granted_if(limits.may_throw);
        case Again:
        case TakeHold:
            break;
        }
        return granted_if(false);
    }

    // These would help the player, or take them away from the course.
    Permission operator()(const lab::OnThrow& command) const {
        return command.flies_it_again() || lab.throw_from_other_world(command) != nullptr ? locked()
                                                                                          : granted_if(true);
    }
};

// A lesson holds all of a throw but its own sliders.
bool is_allowed_in_lesson(const Command& command, const game::Game& game, const lab::Lab& lab,
                          const lab::Lesson& lesson) {
    const auto* for_game = std::get_if<game::Command>(&command);
    if (for_game == nullptr) return !std::holds_alternative<ClickGround>(command);
    if (const auto* change = std::get_if<game::SetParameter>(for_game))
        return lesson.frees(*change->parameter);
    if (const auto* press = std::get_if<game::Press>(for_game))
        return *press == game::Press::Next || *press == game::Press::NextCamera ||
               (*press == game::Press::Back && lab.replay);
    if (const auto* hold = std::get_if<game::Hold>(for_game)) return !hold->down || lab.replay;
    if (std::holds_alternative<game::Look>(*for_game)) return !game.is_aiming() || lab.replay;
    return std::holds_alternative<game::CameraMode>(*for_game) ||
           std::holds_alternative<game::TuneFabric>(*for_game) ||
           std::holds_alternative<game::PutOwnDiscs>(*for_game);
}

// A game or a rating needs the world as it has been edited.
bool needs_built_world(const Command& command) {
    const auto* for_editor = std::get_if<editor::Command>(&command);
    if (for_editor == nullptr) return std::holds_alternative<match::Command>(command);
    const auto* action = std::get_if<editor::Action>(for_editor);
    return std::holds_alternative<editor::Open>(*for_editor) ||
           (action != nullptr && *action == editor::Action::RateHole);
}

// In the editor the player only walks.
bool is_part_of_play(const Command& command) {
    if (const auto* for_game = std::get_if<game::Command>(&command))
        return std::holds_alternative<game::Press>(*for_game);
    return std::holds_alternative<Shortcut>(command) || std::holds_alternative<ClickGround>(command);
}

} // namespace

Permission permission_for(const Command& command, Sender sender, const game::Game& game,
                          const lab::LabController& lab, const EditorState& editor) {
    if (sender == Sender::Match) return granted_if(true);
    if (game.limits()) return std::visit(MatchRules{game, *game.limits(), lab}, command);
    if (const std::optional<lab::OpenLesson>& open = lab.lab().lesson; open && sender == Sender::Player)
        return granted_if(is_allowed_in_lesson(command, game, lab.lab(), *open->lesson));
    if (editor.is_rebuilding && needs_built_world(command)) return {Verdict::Postponed, {}};
    return granted_if(!editor.is_open || !is_part_of_play(command));
}

} // namespace updraft::session
