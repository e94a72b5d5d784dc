//! Mazes in five shapes: carving, goals, measures and wall geometry.
