//! The names of the families and the mistakes. Code refers to them by these types, so that a typo
//! does not compile.

macro_rules! names {
    ($type:ident: $($variant:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(super) enum $type {
            $($variant,)*
        }

        impl $type {
            pub(super) fn name(self) -> &'static str {
                match self { $($type::$variant => $name,)* }
            }
        }
    };
}

names! {
    FamilyId:
    Uniform "uniform",
    Tiny "tiny",
    Full "full",
    Short "short",
    OneSnake "one-snake",
    TwoSnakes "two-snakes",
    ThreeSnakes "three-snakes",
    GreedyTrap "greedy-trap",
    ForcedLadder "forced-ladder",
    SnakeBlock "snake-block",
    Revisit "revisit",
    Tight "tight",
    Wall "wall",
    Edges "edges",
    Long "long",
    SnakeLoop "snake-loop",
    Loose "loose",
    AnySize "any-size",
    Dense "dense",
    StartFoundFirst "start-found-first",
    EndFoundFirst "end-found-first",
    Chain "chain",
    Cycle "cycle",
    SharedEnd "shared-end",
    ToFirstAndLast "to-first-and-last",
    NoRoute "no-route",
    Crawl "crawl",
    LadderTo100 "ladder-to-100",
    SnakeTo1 "snake-to-1",
    WalledOff "walled-off",
    ManySnakes "many-snakes",
    MustRide "must-ride",
    ManyLadders "many-ladders",
    ShutOff "shut-off",
    Fork "fork",
    Wide "wide",
    FalseBridge "false-bridge",
    Maze "maze",
    Crowd "crowd",
}

names! {
    MistakeId:
    IgnoresSnakes "ignores-snakes",
    NeverRidesSnake "never-rides-snake",
    OneSweep "one-sweep",
    TwoSweeps "two-sweeps",
    OverwritesDistance "overwrites-distance",
    MarksLandingOnly "marks-landing-only",
    StaysOnJump "stays-on-jump",
    FarthestFirst "farthest-first",
    LongestLadder "longest-ladder",
    OptionalLadders "optional-ladders",
    OptionalJumps "optional-jumps",
    JumpCostsARoll "jump-costs-a-roll",
    OneTooMany "one-too-many",
    OneTooFew "one-too-few",
    DieOfFive "die-of-five",
    DieOfSeven "die-of-seven",
    StartsAtZero "starts-at-zero",
    StopsAt99 "stops-at-99",
    StackForQueue "stack-for-queue",
    HeapForQueue "heap-for-queue",
    CountsPops "counts-pops",
    NeverEnters100 "never-enters-100",
    SnakesBackwards "snakes-backwards",
    LastSnakeUnread "last-snake-unread",
    AtMost17 "at-most-17",
    UncheckedJumpEnds "unchecked-jump-ends",
    MarksOnPop "marks-on-pop",
    NoVisitedSet "no-visited-set",
    RequeuesOnTie "requeues-on-tie",
    MarksJumpStart "marks-jump-start",
    MarksJumpEnd "marks-jump-end",
    RowsDoNotAlternate "rows-do-not-alternate",
    RowsFromTheTop "rows-from-the-top",
    ChainsJumps "chains-jumps",
    MissesLadderTo100 "misses-ladder-to-100",
    NoMinusOne "no-minus-one",
}
