#pragma once

/// Marks what the shared library exports. All else in it is hidden.
#define UPDRAFT_API __attribute__((visibility("default")))
/// For a class within one that is exported.
#define UPDRAFT_HIDDEN __attribute__((visibility("hidden")))
