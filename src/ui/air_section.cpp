#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace updraft::ui {

void AirSection::draw(const Context& context) {
    if (!section("Wind and air", false)) return;
    parameter_rows(context, Parameter::Group::Weather);
    const auto altitude_m = number_row(
        context, {"Altitude", altitude_range, 0, 5000, "Sets the density, from the standard atmosphere"},
        altitude_m_);
    const auto temperature_c = number_row(
        context, {"Temperature", temperature_range, -30, 45, "The air's temperature; sets the density"},
        temperature_c_);
    if (!altitude_m && !temperature_c) return;
    altitude_m_ = altitude_m.value_or(altitude_m_);
    has_own_temperature_ = has_own_temperature_ || temperature_c;
    temperature_c_ =
        temperature_c.value_or(has_own_temperature_ ? temperature_c_ : standard_temperature_c(altitude_m_));
    context.send(
        game::SetParameter{&parameter("air-density"), air_density_kgm3(altitude_m_, temperature_c_)});
}

} // namespace updraft::ui
