//! The mistakes that children make, for the wrong answers.

/// Letters that are taken for one another by their look.
const LOOKALIKES: &str = "bdpq bh gqy ace eo aod nmuh uvn wmv ij ilt ft rn sz kxh xy \
    BDPR CGOQ EFL MNW HN ILT JL KXY SZ UVY AVH \
    ㄱㄴㅋ ㄴㄷ ㄷㅌㄹ ㅁㅂㅇㅍ ㅅㅈㅊ ㅇㅎ ㄱㄲ ㄷㄸ ㅂㅃ ㅅㅆ ㅈㅉ ㅏㅓㅑㅕ ㅗㅜㅛㅠ ㅡㅣㅜ ㅐㅔㅒㅖ 69 17 25 38 490";
/// And by their sound.
const SOUNDALIKES: &str = "aeu eiy oua ck cs sz bp dt fv gj mn lr wv qk xs";

const FIRST_SYLLABLE: u32 = '가' as u32;
const VOWELS: u32 = 21;
const FINALS: u32 = 28;
/// By their places in Unicode's order. Initials: ㄱㄲㅋ, ㄷㄸㅌ, ㅂㅃㅍ, ㅅㅆ, ㅈㅉㅊ, ㄴㄹ, ㅇㅎ.
const INITIALS_ALIKE: &[&[u32]] = &[
    &[0, 1, 15],
    &[3, 4, 16],
    &[7, 8, 17],
    &[9, 10],
    &[12, 13, 14],
    &[2, 5],
    &[11, 18],
];
/// ㅏㅓ, ㅓㅗ, ㅗㅜ, ㅜㅡ, ㅐㅔ, ㅑㅕ, ㅛㅠ, ㅒㅖㅔ, ㅙㅚㅞ, ㅘㅝ, ㅟㅢㅣ.
const VOWELS_ALIKE: &[&[u32]] = &[
    &[0, 4],
    &[4, 8],
    &[8, 13],
    &[13, 18],
    &[1, 5],
    &[2, 6],
    &[12, 17],
    &[3, 7, 5],
    &[10, 11, 15],
    &[9, 14],
    &[16, 19, 20],
];
/// Those that sound the same: ㄱㄲㅋㄺ, ㄴㄶㅇ, ㄷㅅㅆㅈㅊㅌㅎ, ㄹㅀㄼ, ㅁㄻ, ㅂㅍㅄ.
const FINALS_ALIKE: &[&[u32]] = &[
    &[1, 2, 24, 9],
    &[4, 6, 21],
    &[7, 19, 20, 22, 23, 25, 27],
    &[8, 15, 11],
    &[16, 10],
    &[17, 26, 18],
];

/// A slip of one or two, the product in the next table, or the digits swapped. None is in the table.
pub(super) fn of_product(times: i32, table: i32) -> Vec<i32> {
    let product = times * table;
    let wrong = [
        product - 1,
        product + 1,
        product - 2,
        product + 2,
        product - times,
        product + times,
        swapped(product),
    ];
    wrong
        .into_iter()
        .filter(|&it| it > 0 && it % table != 0)
        .collect()
}

/// In ones, a number is skipped or said twice. In steps, the count falls back to ones or tens.
pub(super) fn of_count(number: i32, step: i32) -> Vec<i32> {
    let wrong = match step {
        1 => vec![number + 1, number - 1, number + 2, swapped(number)],
        _ => vec![
            number - 1,
            number + 1,
            number - step + 1,
            number - step + 10,
            number - step / 2,
            swapped(number),
        ],
    };
    wrong
        .into_iter()
        .filter(|&it| it > 0 && (step == 1 || it % step != 0))
        .collect()
}

/// Counting on from the wrong place, a forgotten carry, the other operation, or the digits swapped.
pub(super) fn of_sum(one: i32, other: i32) -> Vec<i32> {
    let sum = one + other;
    let forgotten_carry = (one % 10 + other % 10 > 9 && one.max(other) > 9).then_some(sum - 10);
    [sum - 1, sum + 1, (one - other).abs(), swapped(sum)]
        .into_iter()
        .chain(forgotten_carry)
        .collect()
}

/// Likewise, and the smaller digit taken from the larger, whichever is above.
pub(super) fn of_difference(whole: i32, part: i32) -> Vec<i32> {
    let rest = whole - part;
    let by_digits =
        [1, 10, 100, 1000].map(|unit| (whole / unit % 10 - part / unit % 10).abs() * unit);
    vec![
        rest - 1,
        rest + 1,
        whole + part,
        by_digits.iter().sum(),
        swapped(rest),
    ]
}

/// 41 for 14.
fn swapped(number: i32) -> i32 {
    match number {
        11..=99 if number % 10 != 0 => number % 10 * 10 + number / 10,
        _ => number,
    }
}

/// Never none, and never the letter itself.
pub(super) fn lookalikes(letter: char) -> Vec<char> {
    or_neighbours(
        letter,
        [alike(LOOKALIKES, letter), syllables_alike(letter)].concat(),
    )
}

/// What is written in place of a word's letter: one that sounds or looks like it, or the next too soon.
pub(super) fn misspellings(word: &[char], place: usize) -> Vec<char> {
    let letter = word[place];
    let small = letter.to_ascii_lowercase();
    let sounds = (alike(SOUNDALIKES, small).into_iter()).map(|it| {
        if small == letter {
            it
        } else {
            it.to_ascii_uppercase()
        }
    });
    let next = word.get(place + 1).copied().filter(|&next| next != letter);
    let mut wrong = Vec::from_iter(sounds.chain(next));
    wrong.extend(
        lookalikes(letter)
            .into_iter()
            .take(if wrong.len() < 2 { usize::MAX } else { 1 }),
    );
    wrong
}

fn alike(groups: &str, letter: char) -> Vec<char> {
    let groups = groups
        .split_whitespace()
        .filter(|group| group.contains(letter));
    groups
        .flat_map(str::chars)
        .filter(|&other| other != letter)
        .collect()
}

/// The Hangul syllables that differ from this in one of its parts.
fn syllables_alike(letter: char) -> Vec<char> {
    if !('가'..='힣').contains(&letter) {
        return Vec::new();
    }
    let number = u32::from(letter) - FIRST_SYLLABLE;
    let parts = [
        (FINALS_ALIKE, number % FINALS, 1),
        (VOWELS_ALIKE, number / FINALS % VOWELS, FINALS),
        (INITIALS_ALIKE, number / FINALS / VOWELS, FINALS * VOWELS),
    ];
    let changed = parts.into_iter().flat_map(|(groups, own, weight)| {
        let others = groups
            .iter()
            .filter(move |group| group.contains(&own))
            .flat_map(|group| group.iter());
        (others.filter(move |&&other| other != own))
            .map(move |other| u32::from(letter) - own * weight + other * weight)
    });
    changed.filter_map(char::from_u32).collect()
}

/// An accent is left off, and in other alphabets the next letters stand in.
fn or_neighbours(letter: char, alike: Vec<char>) -> Vec<char> {
    const BARE: &str =
        "aàáâãäå cç eèéêë iìíîï nñ oòóôõöø uùúûü yýÿ sß AÀÁÂÃÄÅ CÇ EÈÉÊË IÌÍÎÏ NÑ OÒÓÔÕÖØ UÙÚÛÜ";
    let near =
        [-1, 1, -2, 2].map(|step| char::from_u32(u32::from(letter).saturating_add_signed(step)));
    let near = near
        .into_iter()
        .flatten()
        .filter(|it| it.is_alphanumeric() && it.is_uppercase() == letter.is_uppercase());
    let choices = [
        alike,
        self::alike(BARE, letter),
        near.collect(),
        vec![if letter == 'o' { 'x' } else { 'o' }],
    ];
    choices
        .into_iter()
        .find(|it| !it.is_empty())
        .unwrap_or_default()
}
