"""True-or-false and multiple-choice questions on regression."""

from workbook.topics._concepts import concept_kind, false, true, which

QUESTIONS = {
    "sum-of-residuals": false(
        1,
        "The residuals of every least-squares fit add up to 0.",
        "Adding up the residuals is an inner product with which vector?",
        """That is guaranteed only when the columns can make the vector of ones. Fit $y = wx$, with no intercept,
        to $x = <x>$ and $y = <y>$. Then $w = <w>$ and $e = <e>$, which adds up to <total>.""",
        x=(1, 2),
        y=(3, 1),
        w=1,
        e=(2, -1),
        total=1,
    ),
    "line-and-points": false(
        1,
        "A fitted line must pass through at least one of the data points.",
        "Could the best compromise miss every point?",
        """The line makes the total squared error small, and may miss every point. For $x = <x>$ and $y = <y>$ it
        is the flat line $y = <level>$, with residuals $<e>$.""",
        x=(0, 1, 2),
        y=(0, 3, 0),
        level=1,
        e=(-1, 2, -1),
    ),
    "solving-the-system": false(
        1,
        "A solution of the normal equation is always a solution of $Aw = c$ as well.",
        "Why was the normal equation needed in the first place?",
        """It solves $Aw = p$, where $p$ is the projection of $c$. With a single column of ones and $c = <c>$, the
        normal equation gives $w = <w>$. Then $Aw = <p>$, which is not $c$.""",
        c=(1, 3),
        w=2,
        p=(2, 2),
    ),
    "residuals-with-intercept": true(
        1,
        "If the model has an intercept, the residuals must add up to 0.",
        "The residuals are perpendicular to each column. Write that out for the intercept.",
        """$e$ is perpendicular to every column, and its inner product with the column of ones is the sum of its
        entries.""",
    ),
    "point-of-means": true(
        1,
        r"A fitted line always passes through the point $(\bar{x}, \bar{y})$ of the means.",
        "Divide the first row of the normal equation by the number of points.",
        r"The first row of the normal equation, divided by $m$, reads $w_0 + w_1 \bar{x} = \bar{y}$.",
    ),
    "parabola": true(
        1,
        "The parabola $y = w_0 + w_1 x + w_2 x^2$ can be fitted by linear least squares.",
        "In what must the model be linear: the input, or the weights?",
        """The model only has to be linear in the weights. Give $A$ the columns 1, $x$ and $x^2$, and solve the
        usual normal equation.""",
    ),
    "unique-weights": false(
        2,
        "If $A$ has more rows than columns, the least-squares weights are unique.",
        "What if one feature is a multiple of another?",
        """They are unique only when the columns are independent. With $c = <c>$ and $$A = <A>$$ both $w = <w>$ and
        $w = <other>$ fit exactly.""",
        c=(2, 4, 6),
        A=[[1, 2], [2, 4], [3, 6]],
        w=(2, 0),
        other=(0, 1),
    ),
    "four-points": false(
        2,
        "The line fitted to $x = (1, 2, 3, 4)$ and $y = (2.1, 3.9, 6.2, 7.8)$ has intercept 0.3 and slope 1.93.",
        "What should the residuals add up to? Work them out for this line.",
        """The residuals of a fitted line add up to 0, but those of this line add up to $<total>$. The normal
        equation $$<AtA> w = <Atc>$$ gives the intercept $<intercept>$ and the slope $<slope>$.""",
        total=-0.5,
        AtA=[[4, 10], [10, 30]],
        Atc=[[20], [59.7]],
        intercept="3/20",
        slope="97/50",
    ),
    "signs-of-residuals": false(
        2,
        "A fitted line never has more data points above it than below it.",
        "What about the residuals is balanced: their number or their total?",
        """The residuals balance in total, not in number. For $x = <x>$ and $y = <y>$ the line is $y = <level>$,
        with residuals $<e>$: two points above it and one below.""",
        x=(0, 1, 2),
        y=(3, 0, 3),
        level=2,
        e=(1, -2, 1),
    ),
    "solvability": true(
        2,
        "The normal equation has at least one solution, even when the columns of $A$ are dependent.",
        "Does c have a projection onto the column space in that case?",
        """The projection $p$ of $c$ is in the column space, so $p = Aw$ for some $w$, and that $w$ solves the
        normal equation. Dependent columns give infinitely many solutions, never none.""",
    ),
    "residuals-and-predictions": true(
        2,
        "With or without an intercept, the residuals are perpendicular to the vector of predictions.",
        "The predictions are a combination of which vectors?",
        """The predictions $Aw$ are a combination of the columns, and $e$ is perpendicular to each column:
        $(Aw)^T e = w^T A^T e = 0$.""",
    ),
    "shifting-x": true(
        2,
        "Adding 5 to every $x$ value never changes the slope of a fitted line.",
        "Picture the points sliding sideways together.",
        """The points slide to the right, and the best line slides with them. The slope and the residuals stay, and
        the intercept becomes $w_0 - 5w_1$.""",
    ),
    "swapping-the-axes": false(
        3,
        "Fitting a line to predict $x$ from $y$ gives the same line as fitting one to predict $y$ from $x$.",
        "In which direction are the errors measured in each fit?",
        r"""One fit measures errors vertically and the other horizontally. For $x = <x>$ and $y = <y>$, both fits
        have the slope $<slope>$: one is $y = <slope>\,x$ and the other is $x = <slope>\,y$. These are different
        lines.""",
        x=(-1, 0, 1),
        y=(-1, 1, 0),
        slope=0.5,
    ),
    "adding-a-feature": false(
        3,
        "Adding an independent column to $A$ does not change the weights of the columns already there.",
        "What if the new column explains some of what an old one did?",
        """The weights are sure to stay only if the new column is perpendicular to the old ones. A column of ones
        alone fits $c = <c>$ with the weight <alone>. Add the column $<x>$, and the weights become $<w>$.""",
        c=(0, 1, 2),
        alone=1,
        x=(0, 1, 2),
        w=(0, 1),
    ),
    "size-of-weights": false(
        3,
        "The feature with the largest weight is the one that contributes the most to the predictions.",
        "What happens to a weight when its feature is measured in other units?",
        """A weight depends on the units of its feature. The columns $<a>$ and $<b>$ fit $c = <c>$ with $w = <w>$.
        The first has the larger weight, but it contributes $<first>$, and the second $<second>$.""",
        a=(1, 1),
        b=(100, -100),
        c=(102, -98),
        w=(2, 1),
        first=(2, 2),
        second=(100, -100),
    ),
    "fitting-the-residuals": true(
        3,
        "If the columns of $A$ are independent, fitting the residuals with the same $A$ gives weights that are all 0.",
        "What is the right-hand side of the new normal equation?",
        """The new normal equation is $A^T A w = A^T e = 0$, and $A^T A$ is invertible. The first fit has left
        nothing that these columns can explain.""",
    ),
    "repeating-the-data": true(
        3,
        "Listing every observation twice gives the same fitted line as listing each of them once.",
        "What would happen to the sum of squared errors of each line?",
        """Every line's sum of squared errors doubles, so the same line is best. Both sides of the normal equation
        are doubled.""",
    ),
    "standardized-slope": true(
        3,
        "If $x$ and $y$ are both standardized, the slope of the fitted line is never greater than 1.",
        "Write the slope as a ratio of inner products. Which statistic is it?",
        """Both means are 0, so the slope is $x^T y / x^T x = x^T y / (m - 1)$. That is the correlation, which lies
        from $-1$ to 1.""",
    ),
    "what-is-minimized": which(
        "What does a fitted line make as small as possible?",
        [
            "The sum of the absolute vertical distances to the points",
            "The sum of the squared vertical distances to the points",
            "The sum of the squared perpendicular distances to the points",
            "The largest of the vertical distances to the points",
        ],
        2,
        "Write out the squared length of e. What does each entry measure?",
        r"""It minimizes $\|e\|^2$, and each residual is a vertical distance. For $x = <x>$ and $y = <y>$ the fit is
        $y = <level>$. Its absolute distances add up to <absolute>, but those of $y = 0$ to <less_absolute>. Its
        largest is <largest>, but that of $y = <middle>$ is <less_largest>. Its squared perpendicular distances add
        up to <squared>, but those of $y = <steep>x$ to $<less_squared>$.""",
        x=(0, 1, 2),
        y=(0, 6, 0),
        level=2,
        absolute=8,
        less_absolute=6,
        largest=4,
        middle=3,
        less_largest=3,
        squared=24,
        steep=2,
        less_squared=6.4,
    ),
    "every-residual": which(
        "Which of these holds for the residuals of every least-squares fit?",
        [
            "They have mean 0.",
            "They are perpendicular to $c$.",
            "They satisfy $A^T e = 0$.",
            "They include both signs.",
        ],
        3,
        "Which of these is the normal equation in disguise?",
        """$A^T e = 0$ is the normal equation. Without an intercept, the rest can all fail. The single column $<a>$
        fits $c = <c>$ with $w = <w>$ and $e = <e>$. Both residuals are positive, and $e^T c = <inner>$.""",
        a=(1, -1),
        c=(3, 1),
        w=1,
        e=(2, 2),
        inner=8,
    ),
    "metres-to-centimetres": which(
        "A line is fitted with $x$ in metres, and again with $x$ in centimetres. What happens?",
        [
            "The slope is divided by 100.",
            "The slope is multiplied by 100.",
            "The intercept is divided by 100.",
            "The residuals are multiplied by 100.",
        ],
        1,
        "The same object must get the same prediction in either unit.",
        """The column is 100 times larger, so a weight 100 times smaller gives the same predictions. For $x = <x>$
        and $y = <y>$, the intercept and slope go from $<metres>$ to $<centimetres>$. The residuals stay $<e>$.""",
        x=(0, 1, 2),
        y=(2, 1, 6),
        metres=(1, 2),
        centimetres=(1, 0.02),
        e=(1, -2, 1),
    ),
}

work = concept_kind(
    "regression",
    QUESTIONS,
    title="True or false: regression",
    teaches="The normal equation always has a solution, and what the residuals satisfy depends on the columns.",
    asks=[
        "Say what must hold for the residuals and the weights of a least-squares fit.",
        "Say when the normal equation has a solution, and when only one.",
    ],
    setting=r"""$Aw \approx c$ is fitted by least squares, with one observation to a row of $A$. The residuals are
    $e = c - Aw$. A model has an intercept, a column of ones, only where that is stated. A fitted line
    $y = w_0 + w_1 x$ has one, and its $x$ values are not all equal.""",
    hint="The normal equation says $A^T e = 0$. Try two or three points, with and without a column of ones.",
)
