// Marks on a map or over the scene. A place is a share of that picture, from its top left.
#pragma once

#include "screens/ink.hpp"

#include <glm/vec2.hpp>

#include <string>
#include <vector>

namespace updraft::screens {

struct Drawing {
    struct Line {
        glm::vec2 from;
        glm::vec2 to;
        Ink ink;
        float width;
    };

    struct Mark {
        enum class Shape { Dot, Speck, Ring, Flag, Label };

        glm::vec2 place;
        Ink ink;
        float radius = 0;
        Shape shape = Shape::Dot;
        std::string words; // These are written on a dot, or as a label.
        std::string name;  // The log of widgets lists the mark under this name.
    };

    std::vector<Line> lines;
    std::vector<Mark> marks;
};

} // namespace updraft::screens
