"""True-or-false and multiple-choice questions on standardization."""

from workbook.topics._concepts import concept_kind, false, true, which

QUESTIONS = {
    "which-vectors": false(
        1,
        "Every vector with at least two entries can be standardized.",
        "What do you divide by, and what values can it take?",
        """A constant vector cannot. $u = <u>$ has the zero-mean form $<centred>$, so $s = <s>$ and you would
        divide by zero. A vector with one entry fails too, since then $m - 1 = 0$.""",
        u=(5, 5, 5),
        centred=(0, 0, 0),
        s=0,
    ),
    "length-of-z": false(
        1,
        "A vector of z-scores always has length 1.",
        "Write the variance of z in terms of its length.",
        r"""It is the standard deviation that is 1, so $\|z\|^2 = m - 1$. For $u = <u>$ you get $z = <z>$, with
        $\|z\|^2 = <squared>$.""",
        u=(1, 2, 3),
        z=(-1, 0, 1),
        squared=2,
    ),
    "doubling-the-data": false(
        1,
        "Doubling every entry of a vector doubles its variance.",
        "What happens to each deviation from the mean, and then to its square?",
        """The standard deviation doubles, so the variance is multiplied by 4. The variance of $<u>$ is <before>,
        and that of $<doubled>$ is <after>.""",
        u=(1, 2, 3),
        before=1,
        doubled=(2, 4, 6),
        after=4,
    ),
    "sum-of-z": true(
        1,
        "The z-scores of a vector always add up to 0.",
        "Add up the deviations from the mean first.",
        """The entries add up to $m$ times the mean, so subtracting the mean from each leaves a total of 0.
        Dividing by $s$ keeps it 0.""",
    ),
    "adding-a-constant": true(
        1,
        "Adding 10 to every entry never changes the standard deviation.",
        "What happens to the mean, and so to each deviation from it?",
        "The mean rises by 10 too, so the zero-mean form is the same. The standard deviation depends on nothing else.",
    ),
    "order-of-entries": true(
        1,
        "The highest of the z-scores of a vector must belong to its highest entry.",
        "Can either step move one entry past another?",
        """Subtracting one number from all the entries, and dividing them by one positive number, keeps their
        order. Standardizing changes the scale, and not the ranking.""",
    ),
    "gram-matrix": false(
        2,
        "For a data matrix $X$, the product $X^T X$ is the covariance matrix of its columns.",
        "Compare a diagonal entry of this product with the formula for a variance.",
        r"""$X^T X$ holds inner products. For covariances, centre the columns first and divide by $m - 1$.
        $$X = <X> \qquad X^T X = <XtX>$$ The covariance matrix is $$<covariance>$$""",
        X=[[1, 3], [2, 2], [3, 1]],
        XtX=[[14, 10], [10, 14]],
        covariance=[[1, -1], [-1, 1]],
    ),
    "range-of-z": false(
        2,
        "A z-score is never below $-1$ or above 1.",
        "Can an entry be more than one standard deviation from the mean?",
        """A z-score counts standard deviations, and an entry can be more than one away. $u = <u>$ has mean <mean>
        and $s = <s>$, so its last z-score is $<last>$.""",
        u=(0, 0, 0, 4),
        mean=1,
        s=2,
        last=1.5,
    ),
    "new-rows": false(
        2,
        "Test data that is standardized with the training mean and deviation must have mean 0.",
        "Whose mean is being subtracted?",
        """Only the training data is sure to end with mean 0. The training values $<training>$ have mean <mean> and
        $s = <s>$, so the test values $<testing>$ become $<z>$. That is as it should be: new data goes on the old
        scale.""",
        training=(1, 2, 3),
        mean=2,
        s=1,
        testing=(4, 6),
        z=(2, 4),
    ),
    "change-of-units": true(
        2,
        "Temperatures have the same z-scores in Celsius as in Fahrenheit.",
        "Converting multiplies by 1.8 and adds 32. Follow each through the two steps.",
        """Centring removes the added 32. The factor 1.8 multiplies both the deviations and $s$, so it cancels.
        This is why z-scores have no units.""",
    ),
    "standardizing-twice": true(
        2,
        "Standardizing a vector of z-scores a second time does not change it.",
        "What are the mean and the standard deviation after the first time?",
        "The z-scores have mean 0 and standard deviation 1, so the second time you subtract 0 and divide by 1.",
    ),
    "correlation-from-z": true(
        2,
        "The correlation of two vectors can be found as the inner product of their z-scores, divided by $m - 1$.",
        "Write the correlation as a covariance over two standard deviations.",
        """The covariance is the inner product of the zero-mean forms over $m - 1$. Dividing it by both standard
        deviations turns those forms into z-scores.""",
    ),
    "products-with-target": false(
        3,
        "The entries of $X^T y$ are the correlations of the columns of $X$ with $y$.",
        "How large can a correlation be, and how large an inner product?",
        """They are inner products, with nothing centred or scaled. The column $<x>$ and $y = <y>$ have the inner
        product <inner>, but their correlation is $<r>$. Not even the sign agrees.""",
        x=(1, 2, 3),
        y=(3, 2, 1),
        inner=10,
        r=-1,
    ),
    "shape-of-the-data": false(
        3,
        "After standardizing, there are as many entries above 0 as there are below 0.",
        "Which measure of the centre is moved to 0? Think of lopsided data.",
        """Standardizing moves the mean to 0, not the median. Lopsided data stays lopsided, and does not become
        bell-shaped: $u = <u>$ gives $z = <z>$.""",
        u=(0, 0, 0, 4),
        z=(-0.5, -0.5, -0.5, 1.5),
    ),
    "zero-correlation": false(
        3,
        "If two vectors have correlation 0, then neither is a function of the other.",
        "What kind of relation does a correlation measure?",
        """Correlation measures only how well a straight line fits. For $x = <x>$ and $y = <y>$ the correlation is
        0, and yet each entry of $y$ is the square of that of $x$.""",
        x=(-1, 0, 1),
        y=(1, 0, 1),
    ),
    "two-entries": true(
        3,
        r"Any vector of two different numbers has the z-scores $1/\sqrt{2}$ and $-1/\sqrt{2}$, in some order.",
        "What are the sum and the length of a vector of two z-scores?",
        """The two z-scores add up to 0, and their squares add up to $m - 1 = 1$. So each square is $1/2$, whatever
        the numbers were.""",
    ),
    "other-divisor": true(
        3,
        "Standardizing with the divisor $m$ in place of $m - 1$ makes every nonzero z-score larger in size.",
        "Which divisor gives the smaller standard deviation?",
        r"""Dividing by $m$ gives a smaller standard deviation, so the z-scores grow by the factor
        $\sqrt{m / (m - 1)}$. NumPy's `std` does this unless you pass `ddof=1`.""",
    ),
    "rank-after-standardizing": true(
        3,
        "If a square data matrix is standardized column by column, the result is never invertible.",
        "What do the rows of the result add up to?",
        """Every column adds up to 0, so the rows add up to the zero row and are dependent. Centring leaves a rank
        of at most $m - 1$.""",
    ),
    "negative-factor": which(
        "Every entry of a vector is multiplied by $-2$. What happens to its z-scores?",
        ["They stay the same.", "They change sign.", "They are doubled.", "They are multiplied by $-2$."],
        2,
        "Follow the factor through the deviations and through s. Can s be negative?",
        """The deviations are multiplied by $-2$, but $s$ by 2, so only the sign is left. $<u>$ has the z-scores
        $<z>$, and $<scaled>$ has $<after>$.""",
        u=(1, 2, 3),
        z=(-1, 0, 1),
        scaled=(-2, -4, -6),
        after=(1, 0, -1),
    ),
    "squares-of-z": which(
        "What do the squares of the $m$ z-scores of a vector add up to?",
        ["$m$", "$1$", r"$\sqrt{m - 1}$", "$m - 1$"],
        4,
        "The variance of the z-scores is known. Write out its formula.",
        r"""The z-scores have mean 0 and variance 1, so $\|z\|^2 / (m - 1) = 1$. For example, $<u>$ has $m = <m>$
        and $z = <z>$, whose squares add up to <total>.""",
        u=(0, 0, 0, 4),
        m=4,
        z=(-0.5, -0.5, -0.5, 1.5),
        total=3,
    ),
    "kept-by-standardizing": which(
        "Two vectors are standardized separately. Which of these is sure to be the same as it was before?",
        ["Their correlation", "Their covariance", "Their inner product", "The distance between them"],
        1,
        "Which of these has no units?",
        """Correlation is computed from the z-scores in the first place. The rest depend on the units. $<u>$ and
        $<v>$ have covariance <covariance>, inner product <inner> and squared distance <distance>. Both standardize
        to $<z>$, which makes these <covariance_after>, <inner_after> and 0.""",
        u=(-1, 0, 1),
        v=(1, 4, 7),
        covariance=3,
        inner=6,
        distance=56,
        z=(-1, 0, 1),
        covariance_after=1,
        inner_after=2,
    ),
}

work = concept_kind(
    "standardization",
    QUESTIONS,
    title="True or false: standardization",
    teaches="Standardizing fixes the mean and the spread, and leaves the order and the shape of the data alone.",
    asks=[
        "Say what standardizing changes, what it keeps, and when it cannot be done.",
        "Tell inner products from covariances and correlations.",
    ],
    setting="""A data vector has $m$ entries. Its variance and standard deviation $s$ are the sample ones, which
    divide by $m - 1$. To standardize it, subtract its mean and divide by $s$: the results are its z-scores. A data
    matrix has one observation to a row.""",
    hint="Try a short vector with a whole mean, such as $(1, 2, 3)$, and then one with a single odd entry.",
)
