"""True-or-false and multiple-choice questions on RMS error."""

from workbook.topics._concepts import concept_kind, false, true, which

QUESTIONS = {
    "cancelling-residuals": false(
        1,
        "If the residuals add up to 0, the RMS error must be 0.",
        "What happens to the signs before the residuals are added?",
        "Residuals are squared first, so they cannot cancel. $e = <e>$ adds up to 0, and its RMS error is <error>.",
        e=(3, -3),
        error=3,
    ),
    "mean-absolute-error": false(
        1,
        "The RMS error is the mean of the absolute values of the residuals.",
        "Does taking the root undo the squares when there is a sum in between?",
        """That is the mean absolute error. The two agree only when all the residuals have one size. For $e = <e>$
        it is <absolute>, and the RMS error is <error>.""",
        e=(0, 0, 0, 4),
        absolute=1,
        error=2,
    ),
    "doubled-residuals": false(
        1,
        "Doubling every residual always multiplies the RMS error by 4.",
        "Follow the factor through the square, the mean and the root.",
        """The mean squared error is multiplied by 4, and its root by 2. Doubling $e = <e>$ takes the RMS error
        from <before> to <after>.""",
        e=(1, -7),
        before=5,
        after=10,
    ),
    "zero-error": true(
        1,
        "If the RMS error is 0, every prediction must be exactly right.",
        "When can a sum of squares be zero?",
        "No square is negative, so they add up to 0 only if each residual is 0.",
    ),
    "units": true(
        1,
        "If the target is measured in metres, then so is the RMS error.",
        "Follow the units through the square, the mean and the root.",
        """The squares are in square metres, and the root brings back metres. So you can read the RMS error as the
        size of a typical miss.""",
    ),
    "largest-residual": true(
        1,
        "The RMS error is never more than the largest absolute value of a residual.",
        "Can a mean be more than the largest of its terms?",
        "The mean of the squares is at most the largest square. Taking roots keeps that order.",
    ),
    "more-rows": false(
        2,
        "Adding an observation and fitting again never lowers the RMS error of the best fit.",
        "The sum of squares cannot fall. What else is in the formula?",
        """The sum of squares cannot fall, but $m$ grows. A constant fitted to $<c>$ has a mean squared error of
        <before>. For $<longer>$ it is $<after>$, so the RMS error is lower too.""",
        c=(0, 6),
        before=9,
        longer=(0, 6, 3),
        after=6,
    ),
    "two-measures": false(
        2,
        "On the same data, the model with the lower RMS error also has the lower mean absolute error.",
        "Compare many small misses with one large one.",
        """Squaring punishes one large miss more than several small ones. $e = <even>$ has both errors equal to
        <both>. $e = <outlier>$ has the higher RMS error, <error>, but the lower mean absolute error, <absolute>.""",
        even=(3, 3, 3, 3),
        both=3,
        outlier=(0, 0, 0, 8),
        error=4,
        absolute=2,
    ),
    "comparing-data-sets": false(
        2,
        r"Of two fits to different data sets, the one with the smaller $\|e\|$ has the smaller RMS error.",
        "What if one data set has many more rows?",
        r"""$\|e\|$ grows with the number of rows, which is why we divide by $\sqrt{m}$. $e = <short>$ has
        $\|e\|^2 = <short_sum>$ and RMS error <short_error>. $e = <long>$ has $\|e\|^2 = <long_sum>$ and RMS error
        <long_error>.""",
        short=(4, -4),
        short_sum=32,
        short_error=4,
        long=(3, -3, 3, -3),
        long_sum=36,
        long_error=3,
    ),
    "more-columns": true(
        2,
        "Adding a column of random noise to the data never raises the RMS error of the best fit.",
        "What would the fit be if the new column got no weight?",
        """The old fit is still available, with weight 0 on the new column, so the best fit is at least as good. A
        lower error on the fitted data does not show that a column is useful.""",
    ),
    "against-absolute-error": true(
        2,
        "The RMS error is always at least as large as the mean absolute error.",
        "Try equal residuals, and then put all the error into one of them.",
        """The mean of the squares is the square of the mean size plus the spread of the sizes about it. The two
        errors are equal when the residuals all have one size, and an outlier pulls them apart.""",
    ),
    "same-minimizer": true(
        2,
        "Weights that minimize the sum of squared errors also minimize the RMS error.",
        "Do dividing by m and taking a root change which of two numbers is smaller?",
        r"""Dividing by $m$ and taking the root keep the order of any two sums. On one data set, the sum of squares,
        its mean, $\|e\|$ and the RMS error all rank models alike.""",
    ),
    "constant-model": false(
        3,
        "The RMS error of the best constant model equals the sample standard deviation of $c$.",
        "Both start from the deviations from the mean. What does each divide by?",
        """The best constant is the mean, but the RMS error divides by $m$ and the sample deviation by $m - 1$. For
        $c = <c>$ their squares are <mean_square> and <variance>.""",
        c=(0, 3, 6),
        mean_square=6,
        variance=9,
    ),
    "two-halves": false(
        3,
        "The RMS error of a whole data set can be found by averaging the RMS errors of its two equal halves.",
        "Which can be averaged: the mean squares, or their roots?",
        """Average the mean squared errors, and take the root last. The halves $<first>$ and $<second>$ have RMS
        errors whose mean is <mean>. Together they have the RMS error <whole>.""",
        first=(1, -1),
        second=(7, -7),
        mean=4,
        whole=5,
    ),
    "shifting-the-target": false(
        3,
        "Adding 10 to every entry of $c$ never changes the RMS error of the best fit, even without an intercept.",
        "Can the weights make up for the shift?",
        """It takes an intercept to absorb the shift. The single column $<a>$ fits $c = <c>$ exactly. For
        $c = <shifted>$ the best fit leaves $e = <e>$, with RMS error <error>.""",
        a=(1, -1),
        c=(1, -1),
        shifted=(11, 9),
        e=(10, 10),
        error=10,
    ),
    "size-of-an-outlier": true(
        3,
        "Among 100 residuals with an RMS error of 1, no residual can be greater than 10.",
        "What do the 100 squares add up to?",
        r"""The squares add up to $100 \cdot 1^2 = 100$, so no single square is more than 100. One residual of 10
        among 99 zeros reaches the limit.""",
    ),
    "feature-units": true(
        3,
        "Changing a feature from kilograms to grams does not change the RMS error of the best fit.",
        "What happens to the column space?",
        """The column is multiplied by 1000 and its weight is divided by 1000, so the predictions are the same.
        Only the units of the target affect the RMS error.""",
    ),
    "square-design": true(
        3,
        "If $A$ is square with independent columns, the best fit has RMS error 0 for every $c$.",
        "How much of the space do those columns span?",
        """$A$ is invertible, so $w = A^{-1}c$ fits exactly, even if $c$ is pure noise. With as many weights as
        observations, a perfect fit tells you nothing.""",
    ),
    "target-in-grams": which(
        "The target is changed from kilograms to grams, and the model is fitted again. What happens to the RMS error?",
        ["It stays as it was.", "It is divided by 1000.", "It is multiplied by 1000.", "It is multiplied by $1000^2$."],
        3,
        "What happens to each residual?",
        """Every residual is 1000 times larger, and so is the RMS error. A constant fitted to $<kilograms>$ has the
        RMS error <before>, and fitted to $<grams>$ it has <after>. The fit is no worse, so never compare errors in
        different units.""",
        kilograms=(1, 5),
        before=2,
        grams=(1000, 5000),
        after=2000,
    ),
    "spread-of-errors": which(
        "These residuals all have the same mean absolute error. Which have the largest RMS error?",
        ["$(2, -2, 2, -2)$", "$(0, 0, 0, -8)$", "$(4, 4, 0, 0)$", "$(1, -1, 1, 5)$"],
        2,
        "What does squaring do to one large residual?",
        """Squaring rewards even errors and punishes outliers. The mean square is <outlier> when all the error is
        in one residual. It is <halves> when two share it, <uneven> for $(1, -1, 1, 5)$, and <even> when it is
        spread evenly.""",
        outlier=16,
        halves=8,
        uneven=7,
        even=4,
    ),
    "listing-twice": which(
        "Every observation is listed twice, and the weights are kept. Which of these is sure to stay the same?",
        ["The sum of squared errors", "The length of $e$", "The sum of the residuals", "The mean squared error"],
        4,
        "Which of these allows for the number of rows?",
        r"""Only a mean allows for the number of rows, so the mean squared error and the RMS error stay. Listing
        $e = <e>$ twice takes the sum from <total> to <total_after>, and $\|e\|^2$ from <squares> to
        <squares_after>. The mean square stays <mean>.""",
        e=(1, 3),
        total=4,
        total_after=8,
        squares=10,
        squares_after=20,
        mean=5,
    ),
}

work = concept_kind(
    "rms-error",
    QUESTIONS,
    title="True or false: RMS error",
    teaches="The RMS error is a typical residual, in the units of the target, and large residuals count for more.",
    asks=[
        "Say how the RMS error responds to units, outliers, more rows and more columns.",
        "Compare the RMS error with other measures of error.",
    ],
    setting=r"""A model has $m$ residuals $e = c - Aw$, and its RMS error is $\|e\| / \sqrt{m}$. The best fit is the
    least-squares one. Errors are measured on the data that was fitted.""",
    hint="Try four residuals: all equal, of mixed signs, or all zero but one.",
)
