//! Text that is measured, and wrapped or shrunk to fit.

use unicode_segmentation::UnicodeSegmentation;

use crate::typeset::{Line, Weight};
use crate::{Error, Fonts};

/// Print-on-demand guides ask for no smaller type, in points.
const SMALLEST: f64 = 7.0;
/// From one baseline to the next, in ems.
const LEADING: f64 = 1.22;
/// Survives a copier.
const QUIET_GREY: u8 = 0x50;

/// One line of text.
#[derive(Clone)]
pub(crate) struct Label {
    pub(crate) line: Line,
    pub(crate) size: f64,
    /// From 0 for black to 255 for white.
    pub(crate) grey: u8,
}

impl Label {
    pub(crate) fn width(&self) -> f64 {
        self.size * self.line.width()
    }

    pub(crate) fn height(&self) -> f64 {
        self.size * LEADING
    }
}

/// How text is set.
#[derive(Clone, Copy)]
pub(crate) struct TextStyle<'a> {
    fonts: &'a Fonts,
    size: f64,
    weight: Weight,
    grey: u8,
}

impl<'a> TextStyle<'a> {
    pub(crate) fn regular(fonts: &'a Fonts, size: f64) -> Self {
        Self {
            fonts,
            size: size.max(SMALLEST),
            weight: Weight::Regular,
            grey: 0,
        }
    }

    pub(crate) fn bold(fonts: &'a Fonts, size: f64) -> Self {
        Self {
            weight: Weight::Bold,
            ..Self::regular(fonts, size)
        }
    }

    pub(crate) fn quiet(fonts: &'a Fonts, size: f64) -> Self {
        Self {
            grey: QUIET_GREY,
            ..Self::regular(fonts, size)
        }
    }

    pub(crate) fn label(self, text: &str) -> Result<Label, Error> {
        Ok(Label {
            line: Line::new(text, self.weight, self.fonts)?,
            size: self.size,
            grey: self.grey,
        })
    }

    /// The text in lines that fit a box, in smaller type if it needs that. What does not fit in the
    /// smallest type is cut off.
    pub(crate) fn wrap(self, text: &str, width: f64, height: f64) -> Result<Vec<Label>, Error> {
        let longest_word = (text.split(' '))
            .map(|word| Ok(self.label(word)?.width()))
            .try_fold(0.0, |most, width: Result<f64, Error>| {
                width.map(|width| width.max(most))
            })?;
        // A word is broken only if the type would otherwise be under two thirds of its size.
        let mut style = self.scaled((0.999 * width / longest_word).clamp(2.0 / 3.0, 1.0));
        loop {
            let mut lines = style.lines(text, width)?;
            let most = ((height / (style.size * LEADING)) as usize).max(1);
            if lines.len() <= most {
                lines = style.balanced(text, width, lines)?;
            } else if style.size > SMALLEST {
                style = style.scaled(0.93);
                continue;
            } else {
                lines.truncate(most);
                let last = &mut lines[most - 1];
                *last = last
                    .chars()
                    .take(last.chars().count().saturating_sub(2))
                    .collect();
                last.push('…');
            }
            return lines.iter().map(|line| style.label(line)).collect();
        }
    }

    fn scaled(self, by: f64) -> Self {
        Self {
            size: (self.size * by).max(SMALLEST),
            ..self
        }
    }

    /// The same number of lines, as even in length as the words allow.
    fn balanced(
        self,
        text: &str,
        width: f64,
        mut lines: Vec<String>,
    ) -> Result<Vec<String>, Error> {
        let words = |lines: &[String]| lines.iter().flat_map(|line| line.split(' ')).count();
        for tenths in (5..10).rev().take_while(|_| text.contains(' ')) {
            let narrower = self.lines(text, width * f64::from(tenths) / 10.0)?;
            if lines.len() == 1 || narrower.len() > lines.len() || words(&narrower) > words(&lines)
            {
                break;
            }
            lines = narrower;
        }
        Ok(lines)
    }

    /// Breaks at spaces, and inside a word that is wider than a line.
    fn lines(self, text: &str, width: f64) -> Result<Vec<String>, Error> {
        let fits = |line: &str| self.label(line).map(|label| label.width() <= width);
        if fits(text)? {
            return Ok(vec![text.into()]);
        }
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if fits(&format!("{line} {word}"))? => *line = format!("{line} {word}"),
                _ => {
                    let mut line = String::new();
                    for character in word.graphemes(true) {
                        if !line.is_empty() && !fits(&format!("{line}{character}"))? {
                            lines.push(std::mem::take(&mut line));
                        }
                        line.push_str(character);
                    }
                    lines.push(line);
                }
            }
        }
        Ok(lines)
    }
}
