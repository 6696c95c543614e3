// A golfer's own discs, and the CSV that lists them.
#pragma once

#include <updraft/body.hpp>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace updraft {

struct BagDisc {
    static constexpr std::size_t most = 40;
    static constexpr Range mass_range{0.05, 0.3, "kg"};
    static constexpr Range wear_range{0, 1, ""};

    std::string name;
    std::string source; // The source is flight numbers, a shipped name or a file, as `load_body` takes it.
    double mass_kg = 0;
    glm::vec3 colour{};
    std::shared_ptr<const Body> body; // The body is null until it is made, or if its file has gone.
    std::string id;  // A disc gets its id when it joins the player's bag, and keeps it through edits.
    double wear = 0; // The wear runs from 0 for a new disc to 1 for a beaten one.
    // These are the numbers that are printed on the disc. Its body has those that it flies by, with its wear.
    std::optional<FlightNumbers> printed;

    static BagDisc of(const Body& body);
    // Makes a body of `base` in this name, mass, colour and wear. Throws InputError if it is no disc.
    BagDisc made_from(const Body& base) const;

    // Returns the body as it was before any wear.
    std::shared_ptr<const Body> when_new() const;

    bool operator==(const BagDisc&) const = default;
};

using BagDiscs = std::vector<BagDisc>;

inline const std::vector<std::string> shipped_disc_names{"putter", "midrange",          "fairway",
                                                         "driver", "driver-overstable", "driver-understable"};
const BagDiscs& shipped_bag();
std::vector<std::shared_ptr<const Body>> bodies_in(const BagDiscs& bag);

struct BagFile {
    BagDiscs discs;                 // There is at least one disc.
    std::vector<std::string> notes; // The notes say what was left out.
};

// Tells a bag from a list of throws by the spreadsheet's header.
bool is_bag_file(const std::filesystem::path& file);
// Throws InputError, with the line, if any row is bad.
BagFile read_bag_file(const std::filesystem::path& file);
std::string bag_csv(const BagDiscs& discs);

} // namespace updraft
