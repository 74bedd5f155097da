"""True-or-false and multiple-choice questions on cross-validation."""

from workbook.topics._concepts import concept_kind, false, true, which

QUESTIONS = {
    "testing-against-training": false(
        1,
        "In every fold, the testing RMS error is at least as large as the training RMS error.",
        "Could a fold happen to hold the easiest rows?",
        """That is the tendency, but a fold can be lucky. A constant fitted to $<training>$ is <mean>, with
        training RMS <training_error>. On the held-out values $<testing>$ its RMS error is only <testing_error>.""",
        training=(0, 6),
        mean=3,
        training_error=3,
        testing=(2, 4),
        testing_error=1,
    ),
    "perfect-training-fit": false(
        1,
        "A model with a training error of 0 will predict new rows better than one with a positive training error.",
        "What else, besides the pattern, can a flexible model fit?",
        """It may have fitted the noise. For $x = <x>$ and $y = <y>$, a parabola fits exactly, while the best
        constant, <constant>, does not. At a new point $<new>$ the constant is right, and the parabola predicts
        $<predicted>$.""",
        x=(0, 1, 2),
        y=(0, 3, 0),
        constant=1,
        new=(3, 1),
        predicted=-9,
    ),
    "dividing-the-rows": false(
        1,
        "All $k$ fits must be trained on exactly the same number of rows.",
        "Deal out the rows for a few small values of m and k.",
        """When $k$ does not divide $m$, some folds get one row more. With $m = <m>$ and $k = <k>$ the folds have
        the sizes $<sizes>$, so the training sets have $<training>$. Each RMS error uses its own number of rows.""",
        m=10,
        k=3,
        sizes=(4, 3, 3),
        training=(6, 7, 7),
    ),
    "use-of-each-row": true(
        1,
        "In $k$-fold cross-validation, every row is tested exactly once and trained on $k - 1$ times.",
        "Follow one row through all the fits.",
        """A row belongs to one fold. It is tested when that fold is held out, and is a training row in the other
        $k - 1$ fits.""",
    ),
    "leave-one-out-as-k-fold": true(
        1,
        "Leave-one-out is the same as $k$-fold cross-validation with $k = m$.",
        "How many rows does each fold hold then?",
        "With $m$ folds, each holds one row. So there are $m$ fits, each to all the rows but one.",
    ),
    "degree-and-training-error": true(
        1,
        "Raising the degree of a polynomial model never raises its training error on the same rows.",
        "Is the old polynomial still among the candidates?",
        """The old polynomial is still a candidate, with 0 as its new weight. So training error always favours the
        most flexible model, and cannot be used to choose one.""",
    ),
    "another-shuffle": false(
        2,
        "For given data, a given model and a given $k$, the score is always the same, however the rows are dealt.",
        "What if similar rows land in the same fold?",
        """The score depends on the deal. Fit a constant to $<c>$ with two folds. The fold numbers $<mixed>$ give
        the score <low>, and $<apart>$ give <high>. So compare models on the same folds.""",
        c=(0, 0, 4, 4),
        mixed=(1, 2, 1, 2),
        low=2,
        apart=(1, 1, 2, 2),
        high=4,
    ),
    "degree-and-score": false(
        2,
        "On the same folds, raising the degree of a polynomial model never raises its cross-validation score.",
        "Are the testing rows among those whose error the fit minimizes?",
        """Extra freedom can fit noise, and the testing rows expose that. For $x = <x>$ and $y = <y>$,
        leave-one-out gives a constant the score <constant> and a line the score <line>.""",
        x=(0, 1, 2),
        y=(0, 3, 0),
        constant=2,
        line=5,
    ),
    "standardizing-first": false(
        2,
        """Standardizing all the rows before splitting them passes no information from the testing rows to the
        training rows.""",
        "Which rows go into the mean and the standard deviation?",
        """The mean and deviation then depend on the testing rows. Take the training values $<training>$. With the
        testing value <first> they become $<z>$, and with the testing value <second> they become $<other>$. Use the
        training rows alone to find the mean and deviation.""",
        training=(1, 2),
        first=3,
        z=(-1, 0),
        second=0,
        other=(0, 1),
    ),
    "shuffling-leave-one-out": true(
        2,
        "For given data and a given model, leave-one-out always gives the same score, however the rows are shuffled.",
        "How many ways are there to split the rows into folds of one?",
        """There is only one way to split $m$ rows into folds of one. A shuffle changes the order of the $m$
        errors, and not their mean. Hold-out and smaller $k$ do depend on the deal.""",
    ),
    "seen-and-unseen": true(
        2,
        "A fit to all the rows does at least as well on any one fold as a fit to the other folds does, in RMS error.",
        "Which fit is best on the other folds, and which is best in total?",
        """The fit to the other folds is the best possible on them. If it also did better on this fold, it would
        beat the fit to all the rows in total, which is impossible. This is why an error measured on rows that the
        fit has seen is optimistic.""",
    ),
    "more-folds": true(
        2,
        "With 100 rows, going from 5 folds to 10 means more fits, and more training rows in each fit.",
        "Count the rows that are held out each time.",
        """There are 5 fits to <fewer> rows, or 10 fits to <more> rows. A larger $k$ costs more, and each fit is
        more like the final one to all the rows.""",
        fewer=80,
        more=90,
    ),
    "pooling-the-folds": false(
        3,
        "If the folds have equal sizes, the score equals the RMS of all $m$ testing residuals taken together.",
        "In which order are the mean and the root taken in each?",
        """A mean of roots is not the root of a mean. Fit a constant to $<c>$ with the fold numbers $<folds>$. The
        testing RMS errors are $<errors>$, so the score is <score>. All four residuals together have the RMS
        <pooled>.""",
        c=(-1, 1, -7, 7),
        folds=(1, 1, 2, 2),
        errors=(1, 7),
        score=4,
        pooled=5,
    ),
    "averaging-the-weights": false(
        3,
        "The weights of the fit to all the rows can be found by averaging the weights of the $k$ fits.",
        "Write out the weight of a line through the origin, for two rows and for each alone.",
        """The $k$ fits only score the model, so fit again on all the rows. Fit $y = wx$ to $x = <x>$ and
        $y = <y>$. Leaving out each row in turn gives the weights $<weights>$, whose mean is $<mean>$. The fit to
        both rows has $w = <w>$.""",
        x=(1, 2),
        y=(5, 0),
        weights=(0, 5),
        mean=2.5,
        w=1,
    ),
    "score-of-the-winner": false(
        3,
        "If you try many models and keep the best, its score is on average the same as its error on new rows.",
        "Were the testing rows used in making the choice?",
        """Choosing by the score makes it optimistic too. Say the target is 0 or <high> by a coin toss, and there
        is one testing row. Of the models “always 0” and “always <high>”, the winner has the testing error <score>.
        On new rows it misses by <expected> on average. Keep a final test set that plays no part in the choice.""",
        high=2,
        score=0,
        expected=1,
    ),
    "leave-one-out-score": true(
        3,
        "With leave-one-out, the score is the mean absolute value of the $m$ testing residuals.",
        "What is the RMS of a single number?",
        """Each fold has one residual, and the RMS of one number is its absolute value. The score is the mean of
        these. A program that averages the squares, and takes the root last, reports a value at least as large.""",
    ),
    "overlap": true(
        3,
        "With three or more folds, any two of the training sets must have rows in common.",
        "Take the fits that leave out the first fold and the second. Where is the third?",
        """Each training set leaves out one fold, so two of them share the other $k - 2$ folds. It is the testing
        sets that never overlap. So the $k$ errors are not independent measurements.""",
    ),
    "changing-a-testing-row": true(
        3,
        "Changing the target of a row in one fold does not change the weights of the fit that is tested on that fold.",
        "Which rows is that fit allowed to see?",
        """That fit sees only the other folds, so only its testing error can change. If its weights do move,
        information is leaking from the testing rows.""",
    ),
    "why-optimistic": which(
        "Why does the training error tend to be lower than the error on new rows?",
        [
            "The weights were chosen to suit those very rows.",
            "The training set has more rows to average over.",
            "The training residuals cancel, since they add up to 0.",
            "The training rows have less noise than new rows have.",
        ],
        1,
        "What did the fit know when it chose its weights?",
        """The fit follows the noise of its own rows. Let each target be $<low>$ or <high> by a coin toss, fit a
        constant to two rows, and test it on two more. Over all the tosses, the mean squared error averages
        $<training>$ in training and $<testing>$ in testing. Yet both sets have the same size and the same noise,
        and squares cannot cancel.""",
        low=-2,
        high=2,
        training=2,
        testing=6,
    ),
    "hold-out-or-k-fold": which(
        "There are 100 rows. What does 5-fold cross-validation offer that a single 80/20 hold-out split does not?",
        [
            "Each fit trains on more rows.",
            "It needs fewer fits in all.",
            "No random choice affects it.",
            "Every row is tested.",
        ],
        4,
        "Count the fits, the training rows and the tested rows of each method.",
        """Both train on <training> rows at a time, and both depend on a random deal. Hold-out makes one fit and
        tests <tested> rows. The five folds cost <fits> fits and test all 100, so the score rests less on a few
        lucky rows.""",
        training=80,
        tested=20,
        fits=5,
    ),
    "cost-of-leave-one-out": which(
        """There are 1,000 rows, and each fit is made from scratch. What is a drawback of leave-one-out, against
        10-fold?""",
        [
            "Each fit has fewer rows to train on.",
            "It makes 100 times as many fits.",
            "Some rows are never tested.",
            "Each row is tested many times.",
        ],
        2,
        "Count the fits, and the training and testing rows of each.",
        """Leave-one-out makes <fits> fits to <rows> rows each, and 10-fold makes 10 fits to <fewer> rows each.
        Both test every row exactly once.""",
        fits=1000,
        rows=999,
        fewer=900,
    ),
    "two-folds": which(
        "Which of these holds for every cross-validation with $k = 2$?",
        [
            "Its two testing errors are equal.",
            "Its two fits have equal weights.",
            "Its two training sets share no rows.",
            "Its score is the training error.",
        ],
        3,
        "Write down the training rows and the testing rows of each fit.",
        """Each fold trains the fit that the other fold tests. The two can still be very different. A constant
        fitted to $<c>$ with the fold numbers $<folds>$ has the weights $<weights>$. Its training RMS errors are
        $<training>$, and its testing RMS errors $<testing>$.""",
        c=(0, 0, 1, 7),
        folds=(1, 1, 2, 2),
        weights=(4, 0),
        training=(3, 0),
        testing=(4, 5),
    ),
}

work = concept_kind(
    "cross-validation",
    QUESTIONS,
    title="True or false: cross-validation",
    teaches="Training error flatters a model, and the ways of holding data out differ in their cost.",
    asks=[
        "Compare hold-out, k-fold and leave-one-out validation.",
        "Say why the training error is optimistic, and what follows from that.",
    ],
    setting=r"""Models are fitted by least squares, with the minimum-norm weights if there are many. In $k$-fold
    cross-validation, $m$ rows are dealt at random, as evenly as possible, into $k$ folds, with $2 \le k \le m$.
    Each fold in turn is tested on a fit to the other folds, and the score is the mean of the $k$ testing RMS
    errors.""",
    hint="Try the constant model, which predicts the mean of its training rows, on three or four numbers.",
)
