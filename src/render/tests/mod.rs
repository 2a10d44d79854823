mod boards;
mod charts;
mod looks;

use super::testing::*;
use super::*;
