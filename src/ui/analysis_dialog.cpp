#include "ui/analysis_dialog.hpp"

#include "analysis/disc_choice.hpp"
#include "lab/players_release.hpp"
#include "ui/chart_view.hpp"
#include "ui/widget_names.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace updraft::ui {
namespace {

using Topic = lab::Analyse::Topic;

const std::vector<std::string> topic_names{"Chart", "Choose", "Gains", "Fit"};
constexpr std::array topic_questions{
    "Where are the gaps in my bag? On level ground, in still air.",
    "Which disc for this hole? In today's wind, with the trees, the water and the bounds.",
    "What should I train? On level ground, in still air.",
    "Which flight numbers does my disc really have? From throws whose landings you measured."};

// With room for the answer beside the question, and not below it.
bool is_wide() { return ImGui::GetIO().DisplaySize.x >= scaled(780); }

void draw_findings(const analysis::Report& report) {
    ImGui::Separator();
    for (const std::string& finding : report.findings)
        paragraph(finding, &finding == report.findings.data() ? muted_colour : text_colour);
}

// An arm gives a disc spin in step with its speed.
void arm_speed_row(const Context& context, const char* label, Release& release) {
    const auto speed_mps =
        number_row(context, {label, analysis::ChoiceQuestion::speed_range, 10, 36, "The spin follows it"},
                   release.speed_mps);
    if (!speed_mps) return;
    release.spin_rpm =
        std::min(release.spin_rpm * *speed_mps / release.speed_mps, parameter("spin").range.max);
    release.speed_mps = *speed_mps;
}

void release_rows(const Context& context, std::initializer_list<const char*> names, Release& release) {
    Throw setup{.release = release};
    for (const char* name : names) {
        const Parameter& entry = parameter(name);
        const bool is_angle = entry.range.unit == "deg";
        const NumberRow row{entry.label, entry.range, std::max(entry.usual_min, -30.0),
                            is_angle ? 30 : entry.usual_max, entry.help};
        entry.field(setup) = number_row(context, row, entry.field(setup)).value_or(entry.field(setup));
    }
    release = setup.release;
}

void bag_disc_row(const Context& context, const char* label, std::shared_ptr<const Body>& body) {
    BagDiscs bag = context.settings.bag_in_use();
    std::erase_if(bag, [](const BagDisc& disc) { return !disc.body; });
    std::vector<std::string> names;
    for (const BagDisc& disc : bag) names.push_back(disc.name);
    if (const auto index = choice_row(label, body->def().name, names)) body = bag[*index].body;
}

void target_rows(const Context& context, lab::Analyse& question) {
    std::vector<std::string> names{"Straight ahead of me"};
    for (const Hole& hole : context.game.world().def().course.holes)
        names.push_back(fmt::format("Hole {}, {}", names.size(), context.length(hole.length_m(), 0)));
    if (question.hole && *question.hole + 1 >= names.size()) question.hole.reset();
    if (const auto index = choice_row("Target", names[question.hole ? *question.hole + 1 : 0], names))
        question.hole = index == 0U ? std::nullopt : std::optional(*index - 1);
    if (!question.hole)
        question.ahead_m = number_row(context, {"Distance", {1, 500, "m"}, 10, 140, ""}, question.ahead_m)
                               .value_or(question.ahead_m);
}

void scatter_rows(const Context& context, Style style) {
    const bool is_measured = context.lab.profile_in_use(style).has_value();
    if (!is_measured) skill_row(context);
    if (bool uses = context.lab.uses_imported_spread;
        context.lab.has_imported_profile() && ImGui::Checkbox("As in my imported throws", &uses))
        context.send(lab::UseImportedSpread{uses});
    if (context.lab.uses_imported_spread && !is_measured)
        paragraph("Too few of those are in this style, so this starts from the skill.", accent_colour);
}

// Returns the row that was clicked, counted from below the headings.
std::optional<std::size_t> report_table(const std::vector<std::vector<std::string>>& table, bool can_click) {
    std::optional<std::size_t> clicked;
    const auto columns = static_cast<int>(std::min<std::size_t>(table.front().size(), is_narrow() ? 5 : 64));
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {scaled(4), scaled(is_touched() ? 5 : 1)});
    if (ImGui::BeginTable(table.front()[1].c_str(), columns, ImGuiTableFlags_SizingStretchProp)) {
        for (std::size_t row = 0; row < table.size(); ++row) {
            ImGui::TableNextRow();
            for (int column = 0; column < columns; ++column) {
                ImGui::TableNextColumn();
                text(table[row][column], row == 0 ? muted_colour : text_colour);
            }
            if (row == 0 || !can_click) continue;
            ImGui::SameLine(0, 0);
            if (ImGui::Selectable(fmt::format("##{}", row).c_str(), false,
                                  ImGuiSelectableFlags_SpanAllColumns))
                clicked = row - 1;
            if (ImGui::IsItemVisible())
                name_place(table[row][0],
                           (to_glm(ImGui::GetItemRectMin()) + to_glm(ImGui::GetItemRectMax())) / 2.0F);
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    return clicked;
}

void add_to_bag(const Context& context, const Body& disc) {
    BagDiscs bag = context.settings.bag_in_use();
    std::erase_if(bag, [&](const BagDisc& other) { return other.name == disc.def().name; });
    if (bag.size() == BagDisc::most) {
        context.show_error(fmt::format("A bag holds at most {} discs", BagDisc::most));
        return;
    }
    bag.push_back(BagDisc::of(disc));
    context.set(context.settings.own_bag(), bag);
    context.send(game::Message{disc.def().name + " is in your bag", false});
}

} // namespace

void AnalysisDialog::open(Topic topic) {
    is_open_ = true;
    question_.topic = topic;
    question_.body.reset();
    asked_.reset();
}

void AnalysisDialog::draw_buttons(const Context& context) {
    if (context.matches.turns()) return;
    text("Ask about your bag", text_colour, bold_font());
    if (const auto index = button_row(topic_names)) open(static_cast<Topic>(*index));
    ImGui::Separator();
}

// The sliders keep what the player sets, until there is a new import or another skill.
void AnalysisDialog::start_from_player(const Context& context) {
    const std::shared_ptr<const Body>& driver =
        std::ranges::find(shipped_bag(), "driver", &BagDisc::source)->body;
    if (const std::shared_ptr<const Body>& held = context.game.in_hand().body; !question_.body)
        question_.body = held->disc() != nullptr && held->disc()->numbers ? held : driver;
    const std::tuple source{context.lab.import_count, context.lab.uses_imported_spread,
                            context.settings.skill, context.settings.left_handed};
    if (std::exchange(filled_from_, source) == source) return;
    releases_.clear();
    style_ = usual_style(context.lab, context.settings);
    asked_.reset();
}

// A measured style has a typical throw and a hardest one. The styles that are not measured share one release.
Release& AnalysisDialog::release_in_use(const Context& context) {
    std::optional<std::pair<Style, bool>> key;
    if (context.lab.profile_in_use(style_)) key = {style_, question_.topic == Topic::Choose};
    if (!releases_.contains(key))
        releases_[key] = players_release(question_.topic, style_, context.lab, context.settings);
    releases_[key].style = style_;
    return releases_[key];
}

void AnalysisDialog::draw_question(const Context& context) {
    Release& release = release_in_use(context);
    switch (question_.topic) {
    case Topic::Chart:
        arm_speed_row(context, "Arm speed", release);
        release_rows(context, {"launch", "hyzer", "nose"}, release);
        break;
    case Topic::Choose:
        target_rows(context, question_);
        arm_speed_row(context, "Top speed", release);
        break;
    case Topic::Gains:
        bag_disc_row(context, "Disc", question_.body);
        arm_speed_row(context, "Speed", release);
        release_rows(context, {"spin", "launch", "hyzer", "nose", "wobble"}, release);
        break;
    case Topic::Fit:
        bag_disc_row(context, "Start from", question_.body);
        if (const auto file = file_row(context, "Throws", FileUse::Any))
            context.send(lab::ImportSheet{*file});
        return;
    }
    const bool is_forehand = style_ == Style::RightForehand || style_ == Style::LeftForehand;
    if (const auto index = button_row({"Backhand", "Forehand"}, is_forehand ? 1 : 0))
        style_ = in_players_hand(index == 0U ? Style::RightBackhand : Style::RightForehand, context.lab,
                                 context.settings);
    scatter_rows(context, style_);
    question_.release = release_in_use(context);
}

void AnalysisDialog::draw_answer(const Context& context, const lab::Analysis& answer) {
    if (!answer.report) {
        std::string words = answer.fault + ".";
        if (words.find(':') == std::string::npos)
            words[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(words[0])));
        paragraph(words, accent_colour);
        return;
    }
    const analysis::Report& report = *answer.report;
    labelled_chart(report.chart, std::min(scaled(report.chart.y_label.empty() ? 170 : 300),
                                          0.42F * ImGui::GetIO().DisplaySize.y));
    if (!is_wide()) draw_findings(report);
    if (!answer.throws.empty())
        paragraph(fmt::format("{} a row to take that throw.", is_touched() ? "Tap" : "Click"));
    if (const auto row = report_table(report.table, !answer.throws.empty())) {
        context.send(game::LoadThrow{answer.throws.at(*row)});
        close();
    }
}

void AnalysisDialog::draw_footer(const Context& context, const lab::Analysis* answer) {
    const std::optional<double> progress = context.lab.analyser.progress();
    progress_bar(progress.value_or(0));
    std::vector<std::string> labels;
    if (progress) labels.emplace_back("Stop");
    if (is_stopped_) labels.emplace_back("Work it out");
    if (!progress && answer != nullptr && answer->fitted) labels.emplace_back("Add to my bag");
    if (!progress && answer != nullptr && answer->report) labels.emplace_back("Picture as SVG");
    labels.emplace_back("Close");
    const std::optional<std::size_t> index = button_row(labels);
    const std::string pressed = index ? labels[*index] : "";
    if (pressed == "Stop") context.send(lab::StopAnalysis());
    is_stopped_ = is_stopped_ || pressed == "Stop";
    if (pressed == "Work it out") asked_.reset();
    if (pressed == "Add to my bag" && answer != nullptr) add_to_bag(context, *answer->fitted);
    if (pressed == "Picture as SVG") context.send(lab::ExportAnalysis());
    if (pressed == "Close") close();
}

const lab::Analysis* AnalysisDialog::answer_to_show(const Context& context) const {
    const std::optional<lab::Analysis>& latest = context.lab.analyser.answer();
    // An answer for another target would mislead for the seconds that the new one takes.
    const bool is_stale =
        question_.topic == Topic::Choose && (context.lab.analyser.progress() || asked_ != question_);
    return latest && latest->topic == question_.topic && !is_stopped_ && !is_stale ? &*latest : nullptr;
}

void AnalysisDialog::draw(const Context& context) {
    start_from_player(context);
    const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
    begin_dialog("Your bag", scaled(1020));
    if (const auto index = button_row(topic_names, static_cast<std::size_t>(question_.topic)))
        question_.topic = static_cast<Topic>(*index);
    const float height = std::clamp(display.y - scaled(is_touched() ? 160 : 134), scaled(40), scaled(620));
    ImGui::BeginChild("question", {is_wide() ? scaled(290) : 0, height});
    paragraph(topic_questions.at(static_cast<std::size_t>(question_.topic)), text_colour);
    draw_question(context);
    const lab::Analysis* answer = answer_to_show(context);
    if (is_wide()) {
        if (answer != nullptr && answer->report) draw_findings(*answer->report);
        ImGui::EndChild();
        ImGui::SameLine(0, scaled(16));
        ImGui::BeginChild("answer", {0, height});
    }
    if (answer != nullptr)
        draw_answer(context, *answer);
    else
        paragraph(is_stopped_ ? "Stopped." : "Throwing...");
    ImGui::EndChild();
    draw_footer(context, answer);
    cover_scene(context);
    ImGui::End();

    if (!is_open_ || std::exchange(asked_, question_) == question_) return;
    is_stopped_ = false;
    context.send(question_);
}

} // namespace updraft::ui
