//! The fields of both maze forms, made from the options' definitions.
//!
//! Fields state their limits and leave the checking to the routes, so a refusal has one wording.

use maud::{Markup, html};
use treadlight_sheets::limits::Reach;
use treadlight_sheets::options::{DEFINITIONS, Definition, Format, Group};

use crate::hosting::Site;

/// A range that goes further than this is not worth a place in a label.
const STATED_RANGE: u64 = 1000;
/// A menu with a longer choice than this takes a whole row.
const SHORT_CHOICE: usize = 10;

/// A value, and its text.
pub type Choice = (String, String);

pub fn option(name: &str) -> &'static Definition {
    let found = DEFINITIONS.iter().find(|option| option.name == name);
    found.unwrap_or_else(|| panic!("there is no option {name}"))
}

/// The options of some groups, but for those that a page has placed by name.
pub fn others<'a>(
    groups: &'a [Group],
    placed: &'a [&str],
) -> impl Iterator<Item = &'static Definition> + 'a {
    (DEFINITIONS.iter()).filter(|it| groups.contains(&it.group) && !placed.contains(&it.name))
}

/// The control that suits an option's format. A file has none.
pub fn field(site: Site, option: &Definition) -> Markup {
    let (name, label) = (option.name, label(site, option));
    let example = (site.find(&format!("maze.example.{name}")))
        .or(option.default)
        .or((!matches!(option.format, Format::Text(_))).then(|| site.text("maze.field.auto")));
    let input = |kind: &str, is_wide: bool, range: Option<(u64, u64)>| {
        html! {
            label .field.wide[is_wide] {
                span { (label) }
                input type=(kind) name=(name) min=[range.map(|it| it.0)] max=[range.map(|it| it.1)]
                    placeholder=[example.filter(|_| kind != "color")];
            }
        }
    };
    match option.format {
        Format::Flag => switch(name, &label),
        Format::Choice(_) => match choices(site, option) {
            few if few.len() <= 2 => segmented(name, &label, &few),
            many => menu(name, &label, &many),
        },
        Format::Choices(_) => html! {
            fieldset .field.wide {
                legend { (label) }
                div .checks {
                    @for (value, text) in choices(site, option) {
                        label { input type="checkbox" name=(name) value=(value); (text) }
                    }
                }
            }
        },
        Format::Whole(..) => match stated_range(option) {
            Some(range) => input("number", false, Some(range)),
            // A number field would round a long seed.
            None => input("text", true, None),
        },
        Format::Pattern("advice.colour") => input("color", false, None),
        Format::Pattern("advice.age") => menu(name, &label, &ages(site)),
        Format::Pattern(_) => input("text", false, None),
        Format::Text(_) => input("text", true, None),
        Format::File => html! {},
    }
}

pub fn stated_range(option: &Definition) -> Option<(u64, u64)> {
    (option.range(Reach::Page)).filter(|&(_, most)| most <= STATED_RANGE)
}

pub fn label(site: Site, option: &Definition) -> String {
    let text = site.text(&format!("option.{}", option.name));
    match stated_range(option) {
        Some((least, most)) => format!("{text} ({least}–{most})"),
        None => text.into(),
    }
}

/// A choice is called `maze.<option>.<choice>`, or by its value if there is no such text.
pub fn choices(site: Site, option: &Definition) -> Vec<Choice> {
    let text = |choice: &str| site.find(&format!("maze.{}.{choice}", option.name));
    let may_be_blank = option.default.is_none() && matches!(option.format, Format::Choice(_));
    let blank = may_be_blank.then(|| ("", text("any").unwrap_or(site.text("maze.field.auto"))));
    let named = (option.choices().into_iter()).map(|it| (it, text(it).unwrap_or(it)));
    (blank.into_iter().chain(named))
        .map(|(value, text)| (value.into(), text.into()))
        .collect()
}

/// The choices of a control that is no option.
pub fn own_choices(site: Site, name: &str, values: &[&str]) -> Vec<Choice> {
    let text = |value: &str| site.text(&format!("maze.{name}.{value}")).into();
    values.iter().map(|&it| (it.into(), text(it))).collect()
}

pub fn ages(site: Site) -> Vec<Choice> {
    let years = |years: u32| site.format("maze.age.years", &[("years", &years)]);
    let any = (String::new(), site.text("maze.age.any").into());
    ([any].into_iter())
        .chain((3..=14).map(|age| (age.to_string(), years(age))))
        .chain(own_choices(site, "age", &["adult"]))
        .collect()
}

pub fn menu(name: &str, label: &str, choices: &[Choice]) -> Markup {
    let is_long = |(_, text): &Choice| text.chars().count() > SHORT_CHOICE;
    html! {
        label .field.wide[choices.iter().any(is_long)] {
            span { (label) }
            select name=(name) { @for (value, text) in choices { option value=(value) { (text) } } }
        }
    }
}

pub fn switch(name: &str, label: &str) -> Markup {
    html! { label .switch.wide { input type="checkbox" role="switch" name=(name) value="true"; (label) } }
}

/// Radio buttons side by side. The first is chosen.
pub fn segmented(name: &str, label: &str, choices: &[Choice]) -> Markup {
    html! {
        fieldset .field.wide {
            legend { (label) }
            div .segmented.close {
                @for (place, (value, text)) in choices.iter().enumerate() {
                    label { input type="radio" name=(name) value=(value) checked[place == 0]; span { (text) } }
                }
            }
        }
    }
}
