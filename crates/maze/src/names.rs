//! The named choices that make up a [`Spec`](crate::Spec).

/// Declares an enum whose variants each have a name, to list and print them by.
macro_rules! named {
    ($(#[$meta:meta])* $type:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$doc])* $variant,)+
        }

        impl $type {
            /// Every choice.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub(crate) const NAMES: &[&str] = &[$($name),+];

            /// The name that `Display` writes and `FromStr` reads.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }
    };
}
pub(crate) use named;

named! {
    /// How passages are carved.
    #[derive(Default)]
    Algorithm {
        /// Depth-first search: long winding corridors and few dead ends.
        #[default]
        Backtracker = "backtracker",
        /// Walks until stuck, then starts again beside the maze so far.
        HuntAndKill = "hunt-and-kill",
        /// Grows from the newest cell half of the time, and otherwise from a random one.
        GrowingTree = "growing-tree",
        /// Adds a random cell of the frontier: many short dead ends.
        Prim = "prim",
        /// Opens walls in random order wherever they join two separate parts.
        Kruskal = "kruskal",
        /// Loop-erased random walks: every possible maze is equally likely.
        Wilson = "wilson",
        /// One random walk: every possible maze is equally likely, but it is slow.
        AldousBroder = "aldous-broder",
        /// Joins sets of cells one row at a time. Rectangles only.
        Eller = "eller",
        /// Runs along each row, each with one way up. Rectangles only.
        Sidewinder = "sidewinder",
        /// Every cell opens downwards or to the right. Rectangles only.
        BinaryTree = "binary-tree",
        /// Starts with an open floor and divides it with walls. Rectangles only.
        Division = "division",
    }
}

named! {
    /// Where the goal lies.
    #[derive(Default)]
    Goal {
        /// The cell with the longest walk from the start.
        #[default]
        Farthest = "farthest",
        /// The far corner or far side; the rim, for rings.
        Opposite = "opposite",
        /// Start and goal are the two cells with the longest walk between them.
        Longest = "longest",
    }
}

named! {
    /// How hard a maze is among those of the same kind and size, as [`Challenge`](crate::Challenge)
    /// measures it.
    #[derive(PartialOrd, Ord)]
    Difficulty {
        /// A winding way with few deep branches, which lead away from the goal.
        Easy = "easy",
        /// More deep branches, of which some head for the goal.
        Medium = "medium",
        /// Deep branches all along the way, of which most head for one end or the other.
        Hard = "hard",
        /// The most deep branches, each where it misleads the most.
        Expert = "expert",
    }
}

impl Algorithm {
    /// Whether it works only on the square shape with no mask.
    pub const fn needs_rectangle(self) -> bool {
        matches!(
            self,
            Self::Eller | Self::Sidewinder | Self::BinaryTree | Self::Division
        )
    }
}
