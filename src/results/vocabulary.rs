//! The words that the reader knows. In a list, the likelier come first.

/// Words with spaces between them.
#[derive(Clone, Copy)]
pub struct Words(pub &'static str);

impl Words {
    pub fn iter(self) -> impl Iterator<Item = &'static str> {
        self.0.split(' ')
    }

    pub fn has(self, word: &str) -> bool {
        let mut known = self.0.as_bytes().split(|&byte| byte == b' ');
        known.any(|known| known == word.as_bytes())
    }
}

// Headers, in lower case and with only their letters and digits.

/// A pair of headers is a pair of sides, each with the same stem before or after it.
pub const SIDES: &[[&str; 2]] = &[
    ["home", "away"],
    ["home", "visitor"],
    ["home", "visiting"],
    ["home", "guest"],
    ["white", "black"],
    ["left", "right"],
    ["1", "2"],
    ["a", "b"],
    ["first", "second"],
    ["one", "two"],
    ["red", "blue"],
    ["h", "a"],
    ["h", "v"],
    ["x", "y"],
    ["", "opponent"],
    ["", "opp"],
    ["team", "opponent"],
    ["team", "opp"],
    ["player", "opponent"],
];
/// Besides a third side, the headers of more players in a game.
pub const PARTNERS: Words = Words("partner teammate");
/// The starts of the headers of those who may be players in other games.
pub const OFFICIALS: Words = Words("ref ump judge scorer marker chalker duty official arbiter");
pub const NUMBERED_PLAYERS: Words = Words("opponent opp");
pub const THIRD_SIDES: Words = Words("c third three");
pub const ROLES: Words = Words("home white winner");
pub const WINNING_SIDES: &[[&str; 2]] =
    &[["winner", "loser"], ["winning", "losing"], ["winnertie", "losertie"], ["w", "l"]];
/// With no stem, these head the rounds of a crosstable or a table of standings.
pub const NEVER_ALONE: Words = Words("1 w h x");
/// The two spaces are the empty stem.
pub const NAME_STEMS: Words = Words(
    "teamname playername modelname name team player model club side item system competitor \
     contestant fighter candidate product option p t  id teamid playerid",
);
pub const SCORE_STEMS: Words = Words(
    "score goals goal points pts runs sets games teamscore teamgoals teampoints playerscore \
     pscore modelscore winnermodel",
);
pub const OTHER_NAMES: &[[&str; 2]] = &[
    // Before `WhiteTeam`, which team events have as well.
    ["white", "black"],
    ["team", "opponent"],
    ["teamname", "opponentname"],
    ["player", "opponent"],
    ["name", "opponent"],
    ["model", "opponent"],
    ["team", "teamopp"],
    ["team", "opp"],
    ["tm", "opp"],
    ["teamshomename", "teamsawayname"],
    ["whiteusername", "blackusername"],
    ["playerswhiteusername", "playersblackusername"],
    ["pw", "pb"],
    ["homeneutral", "visitorneutral"],
];
pub const OTHER_SCORES: &[[&str; 2]] = &[
    ["teamscore", "opponentscore"],
    ["playerscore", "opponentscore"],
    ["fthg", "ftag"],
    ["hg", "ag"],
    ["gf", "ga"],
    ["goalsfor", "goalsagainst"],
    ["pointsfor", "pointsagainst"],
    ["pf", "pa"],
    ["scored", "conceded"],
    ["r", "ra"],
    ["scorefulltimehome", "scorefulltimeaway"],
    ["scorefulltimehometeam", "scorefulltimeawayteam"],
];
/// Besides those with `opp` or `against` in them.
pub const OPPONENTS: Words = Words("ga pa ra conceded");
pub const SHOOTOUT_STEMS: Words =
    Words("penalties penalty pens pen pk pso shootout penaltyscore shootoutscore");
pub const EXTRA_TIME_STEMS: Words = Words(
    "et aet ot extratime overtime etscore scoreet etgoals goalset aetscore scoreaet goalaet goalsaet",
);
pub const WINNING_SCORE_STEMS: Words = Words("score goals");
pub const OTHER_WINNING_SCORES: &[[&str; 2]] = &[["ptsw", "ptsl"]];
pub const RESULTS: Words = Words(
    "result winner outcome ftr res fulltimeresult matchresult gameresult winnername winningteam \
     verdict preference preferred choice vote label wl winloss winorloss won",
);
/// Results that say who won, as against how the first player did.
pub const WHO_WON: Words = Words("winner label choice vote preference preferred");
pub const BESIDE_WINNER: Words =
    Words("draw tie drawn tied isdraw istie result outcome score finalscore");
pub const ONE_SCORE: Words =
    Words("score ft fulltime finalscore ftscore fulltimescore final scoreline scoreft");
/// The scores that decide a game which is level at full time, in the order of play.
pub const DECIDERS: Words = Words("et scoreet aet extratime p scorep pens penalties shootout pso");
/// Parts of the headers of other columns that may break a tie. They only ever give a warning.
pub const TIE_BREAK_PARTS: Words =
    Words("shootout penalt pens tiebreak overtime extratime superover eliminator advance winner");
pub const STATUS: Words = Words("status matchstatus gamestatus");
/// A header that ends so is a status too, if its column calls some game off.
pub const STATUS_ENDS: Words = Words("status state estado statut stato");
pub const NOTES: Words =
    Words("comment comments note notes remark remarks termination method finish");
/// The notes that say how a fight ended.
pub const METHODS: Words = Words("termination method finish");
pub const WALKOVER_COLUMN: Words = Words("walkover wo forfeit forfeited iswalkover isforfeit");
pub const COUNTS: Words = Words(
    "count counts freq frequency ngames numgames gamecount nmatches nummatches matchcount cnt \
     countstar countall countgames nrow occurrences n",
);
/// Beside ballots, these can mean little else.
pub const BALLOT_COUNTS: Words = Words("votes voters ballots nvotes numvotes votecount nvoters");
/// These count only after the results, and with no date. pandas heads a series with 0.
pub const PERHAPS_COUNTS: Words = Words("size weight times wins 0");
/// These are as likely to be something else, such as the games within a match.
pub const DOUBTFUL_COUNTS: Words = Words(
    "games matches votes voters ballots battles comparisons meetings played total tally sum num \
     nb len length qty quantity amount f0 col2 nunique anzahl nombre cantidad",
);
/// Parts of the headers of whole numbers that are no counts.
pub const MEASURES: Words = Words(
    "id round week day date time year season game match board table group set map score point goal \
     margin diff move duration elo rating rank seed",
);
/// The ends of the headers of numbers that are no scores.
pub const NO_SCORES: Words =
    Words("attendance capacity round week year season elo rating rank seed odds");
/// These only as whole words, since `Madrid` and `average` end in them.
pub const SHORT_NO_SCORES: Words = Words("id age");
/// What stands for `name` in the header of a player's id.
pub const IDS: Words = Words("id fideid");
pub const GAME_IDS: Words =
    Words("gameid matchid fixtureid battleid idgame idmatch matchapiid gamepk uuid id");
pub const VENUES: Words =
    Words("venue homeaway ha homeoraway ishome athome home location site side color colour");
pub const DATES: Words =
    Words("date gamedate matchdate utcdate datetime tourneydate dategame timestamp");
pub const ROW_NUMBERS: Words =
    Words("no nr n num number index game match round week board table date year season");
pub const ROUNDS: Words = Words("round week matchday matchweek gameweek rd");
/// The header of a crosstable's names, and those of its columns that are not players.
pub const PLAYER: Words = Words("name player team club model playername teamname");
pub const STANDINGS: Words = Words(
    "total totals tot sum pts points point score rank place pos position no sb tb tb1 tb2 tb3 w d \
     l p wins draws losses won drawn lost games played rating elo perf tpr gf ga gd",
);

/// In a table of scores: who, where, how well, and what is worked out from that.
pub const ENTRANTS: Words = Words(
    "model classifier algorithm method system solver player driver rider athlete runner skater \
     skipper boat team competitor contestant candidate entry item choice name",
);
pub const EVENTS: Words = Words(
    "dataset task benchmark instance problem event race stage judge voter ballot round test game match \
     heat",
);
pub const VALUES: Words = Words("score value accuracy acc result points time position place rank");
pub const SUMMARIES: Words = Words(
    "rank pos position place no number total sum average avg mean median overall score points \
     pts nett net year season age params",
);
pub const SUMMARY_ENDS: Words = Words("rank total average avg mean overall");
pub const VOTERS: Words =
    Words("voter voterid ballot ballotid respondent respondentid responseid timestamp id");
/// The headers of a file of aliases.
pub const OLD_NAME: Words =
    Words("old oldname from former formername alias previous variant spelling");
pub const NEW_NAME: Words = Words("new newname to current currentname name canonical player team");

/// In a Swiss event.
pub const SURNAMES: Words = Words(
    "name playername player surname lastname teamname nombre nom nome naam namn navn nazwisko",
);
pub const FIRST_ROUND: Words = Words("1rd rd1 round1");
pub const FIRST_NAMES: Words = Words("firstname givenname vorname prénom");

// Single words of a header or a cell.

pub const RANKING: Words = Words(
    "choice choices rank ranks ranking ranked order preference preferences pref place pick \
     ballot vote favourite favorite",
);
pub const ORDINALS: Words =
    Words("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth");

// The first words of rows that are not games.

pub const HEADINGS: Words = Words("round week matchday day group stage source note notes");
pub const AVERAGE: Words = Words("average avg mean median");
pub const TOTAL: Words = Words("total totals sum");

// Cells, in lower case and without spaces or underscores.

pub const NO_RESULT: Words = Words(
    "* - -- --- ? . na n/a null nan tbd tba v vs vs. -:- ?-? ?:? +/- -/+ -/- +-- --+ +:- -:+",
);
pub const CALLED_OFF: Words = Words(
    "p-p pp ppd postponed cancelled canceled abandoned unplayed notplayed notstarted scheduled \
     upcoming void voided annulled expunged nullified struckout ns annulé reporté abgesagt \
     nocontest noresult annullata rinviata anulado aplazado adiado bye",
);
/// These undo a result even in a note, where "postponed" may be said of a game played later.
pub const ANNULLED: Words = Words("void voided annulled expunged nullified");
/// Statuses of a game that has its result.
pub const PLAYED: Words = Words(
    "finished final played complete completed ended done over closed result fulltime ft f ok \
     official confirmed approved valid normal regular matchfinished statusfinal afterextratime \
     afterpenalties overtime shootout f/ot f/so final/ot final/so mate checkmate resign resigned \
     stalemate outoftime timeout variantend",
);
/// The lists in which such a status may be.
pub const WITH_RESULT: [Words; 8] =
    [PLAYED, EXTRA_TIME, PENALTIES, RETIRED, DRAW, WON, LOST, WALKOVER];
pub const DRAW: Words =
    Words("d draw drawn drew tie tied = ½ 1/2 equal both neither bothbad bothgood");
pub const WON: Words = Words("win won otw sow");
pub const LOST: Words = Words("loss lost lose otl sol");
pub const YES: Words = Words("1 1.0 true t yes y x");
pub const NO: Words = Words("0 0.0 false f no n");
pub const WALKOVER: Words = Words(
    "w/o wo w.o. w.o w/o. w-o walkover walk-over walkedover forfeit forfeited forfait ff fft \
     noshow no-show kampflos awarded awd",
);
/// In place of a score, these mark the player who forfeited.
pub const ABSENT: Words = Words(
    "forfeit forfeited forfait ff fft noshow no-show dq dsq disq disqualified dns wd withdrawn withdrew",
);
pub const WITHDRAWN: Words = Words(
    "dq dsq disq disqualified dns dnf dnc dnq dnp wd withdrawn withdrew ret retired nc ocs bfd \
     ufd",
);
pub const NO_MARK: Words = Words("\\n none <na> #n/a dnp");
/// Besides the `WITHDRAWN`, the marks of someone who took part and got no score.
pub const FAILED: Words = Words("oom timeout memout tle fail failed");
pub const NO_CHOICE: Words =
    Words("undervote overvote skipped skip blank abstain noranking nochoice nopreference");
pub const AT_HOME: Words = Words("home h vs vs. 1 true yes white w");
pub const AWAY: Words = Words("away a @ at road 0 false no black b");
pub const GO_DRAW: Words = Words("jigo 0");
/// Words within a score.
pub const EXTRA_TIME: Words = Words("aet a.e.t. et ot so nv n.v. ap ft");
/// In a score, these say that the game went past its regular time.
pub const OVERTIME_IN_SCORE: Words =
    Words("aet et ot so nv np ap ie p pen pens penalties pk pks pso tab");
/// These say so in any column. `ET` is also a time zone.
pub const OVERTIME_CELLS: Words =
    Words("ot so aet overtime shootout extratime finalot finalso fot fso otw otl sow sol");
pub const PENALTIES: Words = Words("p pen pens penalties pk pks pso ie np tab shootout");
pub const RETIRED: Words = Words("ret retd retired rtd def default abd");
/// The words for the first side, and for the second.
pub const SIDE_WORDS: [Words; 2] = [
    Words(
        "home homewin hometeam hometeamwin left white modela teama playera team1 player1 p1 first",
    ),
    Words(
        "away awaywin awayteam awayteamwin visitor right black modelb teamb playerb team2 player2 p2 second",
    ),
];
/// The codes for a win by the first player, a win by the second and a draw, and a part of the
/// first player's header that speaks for them.
pub const CODES: [([&str; 3], &str); 8] = [
    (["h", "a", "d"], "home"),
    (["a", "b", "t"], "a"),
    (["l", "r", "t"], "left"),
    (["w", "b", "d"], "white"),
    (["w", "l", "t"], ""),
    (["1", "2", "x"], "1"),
    (["1", "0", "0.5"], ""),
    (["true", "false", "d"], ""),
];
/// What a setting calls each of the `CODES`, then the winner's name, and then Go's `B+R`.
pub const NOTATIONS: [&str; 10] =
    ["H/A", "A/B", "L/R", "W/B", "W/L", "1/2", "1/0", "true/false", "names", "go"];
pub const MONTHS: Words =
    Words("jan feb mar apr may jun jul aug sep oct nov dec mär mrz mai okt dez");

// Cells as programs write them.

pub const MISSING: Words = Words("NA N/A NaN nan null NULL -");
pub const NOBODY: Words = Words(
    "? ?? ??? - -- --- – — NA N/A n/a <NA> NaN nan null NULL None \\N N.N. TBD TBA Unknown \
     unknown UNKNOWN",
);
/// In a column of winners or losers, whatever their case and spaces.
pub const NO_WINNER: Words =
    Words("draw drawn tied nocontest noresult nowinner remis unentschieden empate");
pub const SPREADSHEET_ERRORS: Words =
    Words("#N/A #REF! #VALUE! #NAME? #DIV/0! #NULL! #NUM! #SPILL! #CALC!");
