//! Makes the enums that have a variant for each game, and every `match` over them.

/// Each game's module must export:
///
/// - `DESCRIPTION`, a [`Description`](super::Description);
/// - `Variant`, which implements [`Options`](crate::rules::Options);
/// - `Position`, with `start(Variant)` and `parse(Variant, &str)`, which implements
///   [`Board`](crate::rules::Board), [`Tree`](crate::rules::perft::Tree),
///   [`Analysis`](crate::engine::Analysis), [`Tactics`](crate::engine::Tactics) and
///   [`Painter`](crate::render::Painter);
/// - `Figure`, the sprites of its pieces, with `draw(self, &mut Sketch, size)`.
///
/// The modules are declared outside the macro because rustfmt would not find them inside it.
macro_rules! games {
    ($($game:ident in $module:ident),+ $(,)?) => {
        use std::ops::{Deref, DerefMut};

        use $crate::engine::{
            Analysis, Features, SearchContext, SearchRequest, SearchResult, Tactics,
        };
        use $crate::render::{Painter, art::Art, sketch::Sketch};
        use $crate::rules::perft::{Counting, count_from_root};
        use $crate::rules::{Board, Options};
        use $crate::words::Phrase;

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum GameKind {
            $($game),+
        }

        impl GameKind {
            pub const ALL: [Self; [$(Self::$game),+].len()] = [$(Self::$game),+];

            /// The name in commands, records and the database.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$game => stringify!($module)),+
                }
            }

            pub fn description(self) -> &'static Description {
                match self {
                    $(Self::$game => &$module::DESCRIPTION),+
                }
            }
        }

        /// A game, with its preset and options.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Rules {
            $($game($module::Variant)),+
        }

        impl Rules {
            pub const fn game(self) -> GameKind {
                match self {
                    $(Self::$game(_) => GameKind::$game),+
                }
            }

            pub(crate) fn variant(&self) -> &dyn Options {
                match self {
                    $(Self::$game(variant) => variant),+
                }
            }

            pub(crate) fn variant_mut(&mut self) -> &mut dyn Options {
                match self {
                    $(Self::$game(variant) => variant),+
                }
            }
        }

        /// The public state of a game. It never says which piece lies where face-down.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Position {
            $($game($module::Position)),+
        }

        impl Position {
            pub fn start(rules: Rules) -> Self {
                match rules {
                    $(Rules::$game(variant) => Self::$game($module::Position::start(variant))),+
                }
            }

            pub(crate) fn parse_any_length(rules: Rules, text: &str) -> Result<Self, Phrase> {
                match rules {
                    $(Rules::$game(it) => $module::Position::parse(it, text).map(Self::$game)),+
                }
            }

            pub(crate) fn painter(&self) -> &dyn Painter {
                match self {
                    $(Self::$game(position) => position),+
                }
            }

            pub(crate) fn tactics(&self) -> &dyn Tactics {
                match self {
                    $(Self::$game(position) => position),+
                }
            }

            pub(crate) fn perft(
                &self,
                depth: u8,
                counting: Counting,
                progress: impl FnMut(u64, u64),
            ) -> u64 {
                match self {
                    $(Self::$game(root) => count_from_root(root, depth, counting, progress)),+
                }
            }
        }

        impl Analysis for Position {
            fn search(
                &self,
                request: SearchRequest<'_>,
                context: SearchContext<'_>,
            ) -> Option<SearchResult> {
                match self {
                    $(Self::$game(position) => position.search(request, context)),+
                }
            }

            fn features(&self, features: &mut Features) {
                match self {
                    $(Self::$game(position) => position.features(features)),+
                }
            }
        }

        impl Deref for Position {
            type Target = dyn Board;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$game(position) => position),+
                }
            }
        }

        impl DerefMut for Position {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$game(position) => position),+
                }
            }
        }

        /// A sprite that belongs to one game.
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Figure {
            $($game($module::Figure)),+
        }

        impl Figure {
            pub(crate) fn draw(self, sketch: &mut Sketch, size: i32) {
                match self {
                    $(Self::$game(figure) => figure.draw(sketch, size)),+
                }
            }
        }

        $(impl From<$module::Figure> for Art {
            fn from(figure: $module::Figure) -> Self {
                Self::Figure(Figure::$game(figure))
            }
        })+
    };
}
pub(super) use games;
