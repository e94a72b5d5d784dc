//! Places, points, and the table of them as CSV.

use treadlight_mines::run::Millis;

use super::{Member, Room};
use treadlight_words::Words;

/// Everybody who reaches the goal scores.
pub fn points(place: u32) -> u32 {
    100u32.saturating_sub(5 * (place - 1)).max(10)
}

/// A round's finishers in order: the seat and the time.
pub struct Finishers(Vec<(Millis, u32)>);

impl Finishers {
    /// The member's place and time.
    pub fn of(&self, member: &Member) -> Option<(u32, Millis)> {
        (1..)
            .zip(&self.0)
            .find(|(_, it)| it.1 == member.seat)
            .map(|(place, it)| (place, it.0))
    }
}

impl Room {
    pub(super) fn finishers(&self, number: u32) -> Finishers {
        let length = self
            .head
            .round(number)
            .map_or(0, |round| round.ends_at - round.starts_at);
        let finish = |member: &Member| {
            Some((
                member
                    .attempt(number)?
                    .finished_ms
                    .filter(|&time| time <= length)?,
                member.seat,
            ))
        };
        let mut finishers = Vec::from_iter(self.present().filter_map(finish));
        finishers.sort_unstable();
        Finishers(finishers)
    }

    /// Those of each round since the last rematch.
    pub(super) fn finishers_of_match(&self) -> Vec<Finishers> {
        (self.head.earlier_rounds..self.head.rounds.len())
            .map(|index| self.finishers(index as u32 + 1))
            .collect()
    }

    /// A row for each member, and three columns for each round that the room has had.
    pub fn csv(&self, words: &dyn Words) -> Vec<u8> {
        let rounds = Vec::from_iter(
            (1..=self.head.rounds.len() as u32).map(|number| self.finishers(number)),
        );
        let mut header = vec![words.text("room.csv.name").to_owned()];
        for round in 1..=rounds.len() {
            header.extend(
                ["room.csv.place", "room.csv.seconds", "room.csv.points"]
                    .map(|key| words.format(key, &[("round", &round)])),
            );
        }
        header.push(words.text("room.csv.total").into());
        let row = |member: &Member| {
            let (mut row, mut total) = (vec![as_text(&member.nickname)], 0);
            for finish in rounds.iter().map(|round| round.of(member)) {
                total += finish.map_or(0, |(place, _)| points(place));
                row.extend(match finish {
                    Some((place, time)) => [
                        place.to_string(),
                        format!("{}.{}", time / 1000, time % 1000 / 100),
                        points(place).to_string(),
                    ],
                    None => [String::new(), String::new(), "0".into()],
                });
            }
            row.push(total.to_string());
            row
        };
        // Without the byte order mark, Excel takes the file for the system's own encoding. Quotes keep
        // a name with a semicolon whole where that is the separator.
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(Vec::from("\u{feff}"));
        for record in [header].into_iter().chain(self.present().map(row)) {
            writer
                .write_record(record)
                .expect("a vector takes every write");
        }
        writer.into_inner().expect("a vector takes every write")
    }
}

/// Keeps a spreadsheet from taking a name for a formula.
fn as_text(name: &str) -> String {
    let is_formula = name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{name}", if is_formula { "'" } else { "" })
}
