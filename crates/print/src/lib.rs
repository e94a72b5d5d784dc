//! Draws Treadlight mazes as text, SVG, PNG and PDF.
