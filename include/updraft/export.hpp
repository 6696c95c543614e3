#pragma once

/// Marks what the shared library exports. Everything else is hidden.
#define UPDRAFT_API __attribute__((visibility("default")))
/// Hides a class that is nested in an exported one.
#define UPDRAFT_HIDDEN __attribute__((visibility("hidden")))
