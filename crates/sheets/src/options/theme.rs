//! The name of a theme. What each has is in `plan/stories.txt`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme(&'static str);

impl Theme {
    pub const ALL: &[Self] = &[
        Self("dinosaurs"),
        Self("sea"),
        Self("space"),
        Self("farm"),
        Self("zoo"),
        Self("forest"),
        Self("garden"),
        Self("pets"),
        Self("vehicles"),
        Self("fairy-tales"),
        Self("halloween"),
        Self("christmas"),
        Self("birthday"),
    ];

    pub const fn name(self) -> &'static str {
        self.0
    }
}
