mod boards;
mod replays;
mod turns;

use super::board::grid;
use crate::render::testing::*;
use crate::render::{Look, Scene, board_png, game_gif, ratings_png, warm_up};
use crate::rules::GameKind::Hasami;
use crate::rules::{Game, Square};
