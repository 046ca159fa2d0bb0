//! The names of the families and the mistakes. Code refers to them by these types, so that a typo
//! does not compile.

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum FamilyId {
    Uniform,
    Tiny,
    Full,
    Short,
    OneSnake,
    TwoSnakes,
    ThreeSnakes,
    GreedyTrap,
    ForcedLadder,
    SnakeBlock,
    Revisit,
    Tight,
    Wall,
    Edges,
    Long,
    SnakeLoop,
    Loose,
    AnySize,
    Dense,
    StartFoundFirst,
    EndFoundFirst,
    Chain,
    Cycle,
    SharedEnd,
    ToFirstAndLast,
    NoRoute,
    Crawl,
    #[strum(serialize = "ladder-to-100")]
    LadderTo100,
    #[strum(serialize = "snake-to-1")]
    SnakeTo1,
    WalledOff,
    ManySnakes,
    MustRide,
    ManyLadders,
    ShutOff,
    Fork,
    Wide,
    FalseBridge,
    Maze,
    Crowd,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum MistakeId {
    IgnoresSnakes,
    NeverRidesSnake,
    OneSweep,
    TwoSweeps,
    OverwritesDistance,
    MarksLandingOnly,
    StaysOnJump,
    FarthestFirst,
    LongestLadder,
    OptionalLadders,
    OptionalJumps,
    JumpCostsARoll,
    OneTooMany,
    OneTooFew,
    DieOfFive,
    DieOfSeven,
    StartsAtZero,
    #[strum(serialize = "stops-at-99")]
    StopsAt99,
    StackForQueue,
    HeapForQueue,
    CountsPops,
    #[strum(serialize = "never-enters-100")]
    NeverEnters100,
    SnakesBackwards,
    LastSnakeUnread,
    #[strum(serialize = "at-most-17")]
    AtMost17,
    UncheckedJumpEnds,
    MarksOnPop,
    NoVisitedSet,
    RequeuesOnTie,
    MarksJumpStart,
    MarksJumpEnd,
    RowsDoNotAlternate,
    RowsFromTheTop,
    ChainsJumps,
    #[strum(serialize = "misses-ladder-to-100")]
    MissesLadderTo100,
    NoMinusOne,
}
