mod boards;
mod looks;
mod turns;

use super::board::GRID;
use super::{Figure, tray};
use crate::games::banqi::rules::{Colour, Kind, Piece};
use crate::render::canvas::Canvas;
use crate::render::grid::GUTTER;
use crate::render::testing::*;
use crate::render::{
    Look, Pieces, Scene, Theme, board_png, chances_png, game_gif, ratings_png, rules_png,
};
use crate::rules::GameKind::Banqi;
use crate::rules::{Game, Side, Square};
