"""Draws a bag's flights from above. Give a file's name to save the plot, in place of showing it."""

import sys

import matplotlib.pyplot as plt

import updraft

bag = {"Putter": "2/3/0/1", "Midrange": "5/4/-1/1", "Fairway": "7/5/-2/1", "Driver": "11/5/-1/3"}
for name, numbers in bag.items():
    flight = updraft.throw(body=numbers, speed="55mph", launch=10, hyzer=8)
    plt.plot(flight.path["east_m"], flight.path["north_m"], label=f"{name}, {flight.end.distance_m:.0f} m")

plt.axis("equal")
plt.xlabel("right (m)")
plt.ylabel("ahead (m)")
plt.legend()
if len(sys.argv) > 1:
    plt.savefig(sys.argv[1])
else:
    plt.show()
