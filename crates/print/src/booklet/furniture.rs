//! What a booklet prints beside its mazes.

/// Something printed beside the mazes, which [`Booklet::without`](crate::Booklet::without) leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Furniture {
    /// The title on each page.
    Title,
    /// The line for a name. A book has none.
    Name,
    /// Each maze's number, or the child's name over a name maze.
    Numbers,
    /// The word for each maze's difficulty.
    Difficulty,
    /// The line that says what to do.
    Instruction,
    /// The pictures at the doors of a child's maze.
    Pictures,
    /// The colour in the letters of a name.
    Tint,
    /// The key to the marks. A book has none.
    Key,
    /// Each maze's seed. A book has none.
    Seed,
    /// Page numbers, and all that refers to them.
    PageNumbers,
    /// A book's title page.
    TitlePage,
    /// A book's contents.
    Contents,
    /// The pages that open a book's sections.
    Sections,
    /// The references between a book's mazes and their answers.
    References,
    /// The answers at the back.
    Answers,
    /// A book's copyright page, which it has if it names a holder or an author.
    Copyright,
    /// The page of a child's book for its owner's name.
    BelongsTo,
}

impl Furniture {
    /// Every piece.
    pub const ALL: &[Self] = &[
        Self::Title,
        Self::Name,
        Self::Numbers,
        Self::Difficulty,
        Self::Instruction,
        Self::Pictures,
        Self::Tint,
        Self::Key,
        Self::Seed,
        Self::PageNumbers,
        Self::TitlePage,
        Self::Contents,
        Self::Sections,
        Self::References,
        Self::Answers,
        Self::Copyright,
        Self::BelongsTo,
    ];

    /// Its name in lower case, such as `"page-numbers"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Name => "name",
            Self::Numbers => "numbers",
            Self::Difficulty => "difficulty",
            Self::Instruction => "instruction",
            Self::Pictures => "pictures",
            Self::Tint => "tint",
            Self::Key => "key",
            Self::Seed => "seed",
            Self::PageNumbers => "page-numbers",
            Self::TitlePage => "title-page",
            Self::Contents => "contents",
            Self::Sections => "sections",
            Self::References => "references",
            Self::Answers => "answers",
            Self::Copyright => "copyright",
            Self::BelongsTo => "belongs-to",
        }
    }
}
