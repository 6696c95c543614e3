#include "formats/bag_file.hpp"
#include "formats/colour.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"
#include "support/scratch.hpp"

#include <string>

namespace updraft::test {
namespace {

TEST_CASE("A bag gives the same discs however its spreadsheet was saved") {
    const Scratch scratch;
    const std::string file = scratch.write(
        "bag.csv",
        GENERATE(
            "name,speed,glide,turn,fade,mass,colour\nOld Wraith,11,5,-1.5,3,0.168,#ff8020\nPig,3,1,0,3,,\n",
            "\xEF\xBB\xBFMy bag;;\r\n\r\nMold;Speed;Glide;Turn;Fade;Weight (g);Color\r\nOld "
            "Wraith;11;5;−1,5;3;168;Bright Orange\r\n;;\r\nPig;3;1;0;3;;\r\n",
            "Brand\tDisc\tFade\tTurn\tGlide\tSpeed\tColour\tWeight\nA\tOld "
            "Wraith\t3\t-1.5\t5\t11\tFF8020\t168 g\nB\tPig\t3\t0\t1\t3",
            "name,body,mass,colour\nOld Wraith,11/5/-1.5/3,168,orange\nPig,\"3, 1, 0, 3\""));
    CHECK(is_bag_file(file));
    const BagDiscs discs = read_bag_file(file).discs;
    REQUIRE(discs.size() == 2);
    const Body& first = *discs[0].body;
    CHECK(first.def().name == "Old Wraith");
    CHECK(first.disc()->numbers == FlightNumbers{11, 5, -1.5, 3});
    CHECK(first.mass().mass_kg == Approx(0.168));
    CHECK(colour_code(first.def().look.colour) == "#ff8020");
    CHECK(discs[1].body->mass().mass_kg == 0.175);
}

TEST_CASE("Wear makes a disc less stable, and an export keeps it beside the printed numbers") {
    const Scratch scratch;
    const BagFile bag = read_bag_file(scratch.write(
        "bag.csv", "name,body,Wear\nA,12/5/-1/3,\nB,12/5/-1/3,Seasoned\nC,12/5/-1/3,50\nD,12/5/-1/3,0.5\n"
                   "E,12/5/-1/3,beaten\nF,11/6/-5/0,1\nG,12/5/-1/3,7\nH,tunnel-driver,beaten\n"));
    const auto flown = [&](std::size_t index) { return bag.discs.at(index).body->disc()->numbers; };
    CHECK(flown(0) == FlightNumbers{12, 5, -1, 3});
    for (const std::size_t index : {1, 2, 3}) CHECK(flown(index) == FlightNumbers{12, 5, -1.75, 2.5});
    CHECK(flown(4) == FlightNumbers{12, 5, -2.5, 2});
    CHECK(flown(5) == FlightNumbers{11, 6, -6, 0});
    CHECK(flown(6) == flown(0));
    REQUIRE(bag.notes.size() == 2);
    CHECK_THAT(bag.notes[0], mentions("'7' is no wear"));
    CHECK_THAT(bag.notes[1], mentions("flies by its table"));
    // A link names a body by its source.
    CHECK(load_body(bag.discs[4].body->def().source)->disc()->numbers == flown(4));

    const std::string exported = bag_csv(bag.discs);
    CHECK_THAT(exported, mentions("E,12,5,-1,3,175,"));
    CHECK(bag_csv(read_bag_file(scratch.write("again.csv", exported)).discs) == exported);
}

TEST_CASE("A bad bag is refused with its line and cause") {
    const Scratch scratch;
    std::string many;
    for (std::size_t i = 0; i <= BagDisc::most; ++i) many += "A,2,3,0,1\n";
    const auto [rows, cause] =
        GENERATE_COPY(table<std::string, std::string>({{"A,20,5,0,1", ":2: speed"},
                                                       {"A,2,3,0,1\nB,2,3,,1", ":3: turn is missing"},
                                                       {"A,2,3,0,1,2kg", "mass"},
                                                       {"A, B,2,3,0,1,170,,x", "more cells"},
                                                       {"A,,,,,,spear", "not a disc"},
                                                       {"", "no discs"},
                                                       {many, "limit of 40"}}));
    CHECK_THROWS_WITH(
        read_bag_file(scratch.write("bag.csv", "name,speed,glide,turn,fade,mass,body\n" + rows)),
        mentions(cause));
}

TEST_CASE("A list of throws is not taken for a bag") {
    const Scratch scratch;
    CHECK_FALSE(is_bag_file(scratch.write("throws.csv", techdisc_file)));
    CHECK_FALSE(is_bag_file(scratch.write("named.csv", "name,body,speed\nA,driver,20")));
    CHECK_THROWS_WITH(read_bag_file(scratch.path("throws.csv")), mentions("is not a bag"));
}

TEST_CASE("An exported bag reads back and a name never becomes a formula") {
    const Scratch scratch;
    scratch.write("mine.toml", golf_disc_file);
    const BagFile first = read_bag_file(
        scratch.write("in.csv", "name,body,colour\n\"=1+1, fast\",driver,swirly\nMine,mine.toml"));
    CHECK_THAT(first.notes.at(0), mentions("swirly"));
    const std::string csv = bag_csv(first.discs);
    CHECK_THAT(csv, mentions("\"'=1+1, fast\""));
    const BagDiscs again = read_bag_file(scratch.write("out.csv", csv)).discs;
    CHECK(again.at(0).name == "=1+1, fast");
    CHECK(bag_csv(again) == csv);
}

TEST_CASE("A weight may be written as its maker marks it") {
    const auto [cell, mass_g] = GENERATE(table<std::string, double>({{"177+", 177},
                                                                     {"177+ g", 177},
                                                                     {"173-174", 173.5},
                                                                     {"170 – 175 g", 172.5},
                                                                     {"1.7e-1", 170},
                                                                     {"1.7e+2", 170}}));
    const Scratch scratch;
    const BagFile bag =
        read_bag_file(scratch.write("bag.csv", "name,speed,glide,turn,fade,weight\nA,9,5,0,2," + cell));
    CHECK(1000 * bag.discs.at(0).body->mass().mass_kg == Approx(mass_g));
}

TEST_CASE("A bag uses or names every column and every row") {
    const Scratch scratch;
    const BagFile bag =
        read_bag_file(scratch.write("bag.csv", "My discs\n"
                                               "Mold,Plastic,Wt.,Speed,Glide,,Turn,Fade,Flight\n"
                                               "-,-,(g),-,-,,-,-\n"
                                               "Mean Machine,Air,150,12,5,x,-1,3,Stable\n"
                                               "Max,Air,?,11,3,,0,5\n"
                                               "Average,,150,11.5,4,,-0.5,4\n"
                                               "Total weight,,325\n"));
    REQUIRE(bag.discs.size() == 2);
    CHECK(bag.discs[0].mass_kg == Approx(0.15));
    CHECK(bag.notes ==
          std::vector<std::string>{"line 1: 'My discs' stands above the header, and was left out",
                                   "line 3: '-' has no flight numbers, and was left out",
                                   "line 5: '?' is no weight, so 175 g is taken",
                                   "line 6: 'Average' sums up other rows, and was left out",
                                   "line 7: 'Total weight' sums up other rows, and was left out",
                                   "the columns 'Plastic', number 6, 'Flight' are not used"});
}

TEST_CASE("A bag may give the four numbers in one cell, and a glide of 8") {
    const Scratch scratch;
    const std::string file =
        scratch.write("bag.csv", GENERATE("Name,Speed,Glide,Turn,Fade\nFloaty,8,8,-1,1\n",
                                          "Disc,Speed/Glide/Turn/Fade\nFloaty,8/8/-1/1\n",
                                          "Disc,Speed | Glide | Turn | Fade\nFloaty,8 | 8 | -1 | 1\n",
                                          "Mold;Flight\nFloaty;8 8 -1 1\n"));
    CHECK(is_bag_file(file));
    const BagFile bag = read_bag_file(file);
    CHECK(bag.discs.at(0).name == "Floaty");
    CHECK(bag.discs[0].body->disc()->numbers == FlightNumbers{8, 8, -1, 1});
    CHECK(bag.notes.empty());
}

TEST_CASE("A weight of max is the most that the disc's diameter allows") {
    const Scratch scratch;
    const BagFile bag = read_bag_file(
        scratch.write("bag.csv", "name,body,weight\nA,driver,max\nB,frisbee,Max weight\nC,putter,~170\n"));
    CHECK(bag.discs.at(0).mass_kg == Approx(0.175));
    CHECK(bag.discs.at(1).mass_kg == Approx(0.2));
    CHECK(bag.discs.at(2).mass_kg == Approx(0.170));
    CHECK(bag.notes.empty());
}

} // namespace
} // namespace updraft::test
