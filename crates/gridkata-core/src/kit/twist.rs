//! The mistakes that a run can be told to make.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::problem::Mistake;
use crate::text::Text;

/// The orders in which a program can try four steps.
pub(super) const ORDERS: usize = 24;

static EXPLANATIONS: LazyLock<BTreeMap<String, Text>> =
    LazyLock::new(|| toml::from_str(include_str!("twists.toml")).expect("a test reads this file"));

static CAPTIONS: LazyLock<BTreeMap<String, Text>> =
    LazyLock::new(|| toml::from_str(include_str!("blames.toml")).expect("a test reads this file"));

/// One mistake, which a run makes in one of a few variants.
///
/// The constants are families that the kit obeys by itself. A problem lists those that apply to it,
/// since each one more makes a tie between two explanations likelier.
#[derive(Clone, Copy, Debug)]
pub struct Twist {
    pub(super) id: &'static str,
    variants: usize,
    depends_on_order: bool,
    least_hits: usize,
}

impl Twist {
    /// Diagonal steps are allowed too.
    pub const CORNERS_JOIN: Self = Self::own("corners-join");
    /// One step is lost: up, left, down or right in the order of the variants, or else the step with
    /// the variant's index.
    pub const MOVE_MISSING: Self = Self::own("move-missing").variants(4);
    pub const RIGHT_AND_DOWN_ONLY: Self = Self::own("right-and-down-only");
    /// A step past any edge, or only past the top or the left, comes in at the other side.
    pub const EDGES_WRAP: Self = Self::own("edges-wrap").variants(2).by_order();
    /// A stack or a recursion takes the place of the queue.
    pub const DEPTH_FIRST: Self = Self::own("depth-first").variants(2 * ORDERS).by_order();
    /// Only the first or the last source is queued.
    pub const ONE_SOURCE_ONLY: Self = Self::own("one-source-only").variants(2);
    pub const ONE_SOURCE_AT_A_TIME: Self = Self::own("one-source-at-a-time");
    /// The order of the steps decides between arrivals at the same distance. In the last variant
    /// both go on.
    pub const ONE_MARK_FOR_ALL_STATES: Self =
        Self::own("one-mark-for-all-states").variants(ORDERS + 1).by_order();
    /// A plain queue serves a search with costs, so a cell keeps the cost of its first visit.
    pub const FIRST_VISIT_KEPT: Self = Self::own("first-visit-kept").in_any_order();
    /// The loops that compare a square's cells end at its side, not at its far edge.
    pub const OFFSET_LEFT_OUT: Self = Self::own("offset-left-out");
    /// The first cell of a region is counted but not marked, so a neighbour leads back to it.
    pub const START_COUNTED_TWICE: Self = Self::own("start-counted-twice");
    /// The first cell of a region counts only if a neighbour leads back to it.
    pub const LONE_CELL_SIZE_ZERO: Self = Self::own("lone-cell-size-zero");
    pub const SIZE_NOT_RESET: Self = Self::own("size-not-reset");
    /// A cell of a region is queued, and counted, once for each shortest route to it.
    pub const MARKED_ON_REMOVAL: Self = Self::own("marked-on-removal");
    /// The visited marks of one case stay for the next.
    pub const STALE_MARKS: Self = Self::own("stale-marks");
    /// Anything may happen on a board that is not square; or its cells are cut into the wrong rows.
    pub const ROWS_AND_COLUMNS_SWAPPED: Self = Self::own("rows-and-columns-swapped").variants(2);

    /// A mistake that the rules make themselves, by asking [`Run::slips`](super::Run::slips). Its
    /// explanation stands under `[wrong]` in `problem.toml`.
    pub const fn own(id: &'static str) -> Self {
        Self { id, variants: 1, depends_on_order: false, least_hits: Mistake::ENOUGH_HITS }
    }

    /// Sets the number of variants. Of a family, it keeps the first ones.
    pub const fn variants(self, variants: usize) -> Self {
        Self { variants, ..self }
    }

    /// Only one input in the world shows it, so that one must be enough to name it.
    pub const fn on_one_input(self) -> Self {
        Self { least_hits: 1, ..self }
    }

    /// A variant for each order of the sides; see [`Run::sides_for`](super::Run::sides_for).
    pub const fn in_any_order(self) -> Self {
        self.variants(ORDERS).by_order()
    }

    const fn by_order(self) -> Self {
        Self { depends_on_order: true, ..self }
    }

    /// What to say of the cells that the kit itself blames for it.
    pub(super) fn caption(self) -> Option<Text> {
        CAPTIONS.get(self.id).cloned()
    }

    pub(super) fn mistake(self) -> Mistake {
        let Self { id, variants, depends_on_order, least_hits } = self;
        let explanation = EXPLANATIONS.get(id).cloned();
        Mistake { id: id.to_owned(), variants, depends_on_order, least_hits, explanation }
    }
}

/// The twists that a run obeys, each with its variant: none, one, or two at once.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slip([Option<(&'static str, usize)>; 2]);

impl Slip {
    pub fn of(twist: Twist, variant: usize) -> Self {
        Self([Some((twist.id, variant)), None])
    }

    pub fn and(self, other: Self) -> Self {
        Self([self.0[0], other.0[0]])
    }

    pub fn is_none(self) -> bool {
        self.0[0].is_none()
    }

    pub fn variant_of(self, twist: Twist) -> Option<usize> {
        self.0.into_iter().flatten().find(|(id, _)| *id == twist.id).map(|(_, variant)| variant)
    }

    pub fn is(self, twist: Twist) -> bool {
        self.variant_of(twist).is_some()
    }
}
