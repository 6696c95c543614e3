// Challenges as files and as links. Each function throws InputError with the cause.
#pragma once

#include "match/challenges/challenge.hpp"

#include <filesystem>
#include <memory>
#include <string_view>

namespace updraft::match {

using SharedChallenge = std::shared_ptr<const Challenge>;

// Returns them in the order in which they are meant to be played.
const std::vector<SharedChallenge>& shipped_challenges();

// The challenge's grounds are those of that file. It must be one that a link can hold.
SharedChallenge load_challenge(std::string_view name_or_file);
// A link is not trusted. The grounds of one that holds its own text are a file in `folder`, which is not
// written.
SharedChallenge linked_challenge(std::string_view link, const std::filesystem::path& folder);

} // namespace updraft::match
