"""True-or-false and multiple-choice questions on gradient descent."""

from workbook.topics._concepts import concept_kind, false, true, which

QUESTIONS = {
    "cost-after-a-step": false(
        1,
        "A step of gradient descent never raises the cost.",
        "The gradient gives a direction. What decides how far you go?",
        r"""A long step can overshoot the minimum. With $X = <X>$ and $y = <y>$, start at $\theta = <start>$, where
        $J = <before>$. A step with $\alpha = <alpha>$ lands at $\theta = <end>$, where $J = <after>$.""",
        X=[[1]],
        y=[[0]],
        start=2,
        before=2,
        alpha=3,
        end=-4,
        after=8,
    ),
    "order-of-updates": false(
        1,
        """Updating the parameters one at a time, each from the newest values, gives the same step as updating them
        together.""",
        "At which point is the second partial derivative worked out in each method?",
        r"""A step takes the whole gradient at the old $\theta$. With $X = <X>$, $y = <y>$ and $\alpha = <alpha>$, a
        step from zero gives $\theta = <together>$. One at a time, the first update already fits the data, and you
        end at $<in_turn>$.""",
        X=[[1, 1]],
        y=[[2]],
        alpha=1,
        together=(2, 2),
        in_turn=(2, 0),
    ),
    "cost-at-minimum": false(
        1,
        "Where the gradient of $J$ is zero, the cost must be zero too.",
        "What would a cost of zero say about the predictions?",
        r"""A zero gradient marks the best fit, which need not be exact. Fit a constant to $y = <y>$. At
        $\theta = <theta>$ the errors cancel and the gradient is zero, but $J = <J>$.""",
        y=(0, 4),
        theta=2,
        J=2,
    ),
    "sign-of-cost": true(
        1,
        "The cost $J$ is never negative, for any data and any parameters.",
        "What kind of terms are added up in the cost?",
        "$J$ is a sum of squared errors over $2m$. It is zero for an exact fit, and positive otherwise.",
    ),
    "step-at-solution": true(
        1,
        r"If $\theta$ solves the normal equation, a step of gradient descent leaves it where it is.",
        "Compare the formula for the gradient with the normal equation.",
        r"""$\nabla J = (X^T X \theta - X^T y) / m$, which is zero exactly when the normal equation holds. The two
        methods look for the same point.""",
    ),
    "factor-in-cost": true(
        1,
        "Dividing by $m$ instead of $2m$ in the cost does not change which parameters are best.",
        "What does doubling a function do to the place where it is lowest?",
        r"""The new cost is $2J$, which is lowest where $J$ is. The gradient doubles, though, so the same $\alpha$
        takes steps twice as long.""",
    ),
    "larger-rate": false(
        2,
        "Of two learning rates that both converge, the larger always gets close to the minimum in fewer steps.",
        "What does a step do when it is a little too long?",
        r"""A rate near the limit jumps from side to side. With $X = <X>$ and $y = <y>$, each step multiplies
        $\theta$ by $1 - \alpha$. So $\alpha = <small>$ reaches the minimum in one step, while $\alpha = <large>$
        multiplies by $<factor>$ each time.""",
        X=[[1]],
        y=[[0]],
        small=1,
        large=1.9,
        factor=-0.9,
    ),
    "many-features": false(
        2,
        r"With 10,000 features, solving the $n \times n$ normal equation would take a laptop days.",
        "Elimination takes about 2n³/3 operations. How many can a laptop do in a second?",
        """For $n = <n>$, elimination takes $2n^3/3$ operations, or about <billions> billion. At a modest <speed>
        billion a second, that is about <seconds> seconds. Forming $X^T X$ takes about $mn^2$ more, which is the
        larger cost when $m$ is much larger than $n$. Descent is for problems where these costs grow too large.""",
        n=10000,
        billions=667,
        speed=20,
        seconds=33,
    ),
    "rate-after-rescaling": false(
        2,
        "A learning rate that converges will still converge after a feature is changed to other units.",
        "How does the curvature of the cost change when a column is multiplied by 10?",
        r"""Larger numbers make the bowl steeper. With $y = <y>$ and $\alpha = <alpha>$, the matrix $X = <X>$ makes
        each step multiply $\theta$ by $<shrinks>$. After a change of units to $X = <rescaled>$, each step
        multiplies it by $<grows>$.""",
        y=[[0]],
        alpha=0.5,
        X=[[1]],
        shrinks=0.5,
        rescaled=[[10]],
        grows=-49,
    ),
    "local-minima": true(
        2,
        "Every point at which the gradient of $J$ is zero has the lowest cost possible.",
        "What shape is the graph of a sum of squared linear terms?",
        r"""If the gradient is zero at $\theta$, then $J(\theta + d) = J(\theta) + \|Xd\|^2 / (2m)$ for every $d$.
        The cost is a bowl, perhaps with a flat bottom, and has no other dip to get stuck in.""",
    ),
    "scaling-and-the-fit": true(
        2,
        "Multiplying a feature by 100 leaves the predictions of the best fit the same.",
        "Can the parameter of that feature make up for the change?",
        """Dividing that feature's parameter by 100 gives the same predictions, so the best fit is the same.
        Scaling changes how fast descent gets there. The normal equation does not need it.""",
    ),
    "small-rate": true(
        2,
        r"Wherever the gradient is not zero, you can lower the cost by a step with a small enough $\alpha$.",
        "For a very short step, how does the change in the cost depend on the gradient?",
        r"""A short step changes the cost by about $-\alpha \|\nabla J\|^2$, which is negative. So if the cost rises
        during descent, lower the learning rate.""",
    ),
    "starting-point": false(
        3,
        r"Whenever gradient descent converges, it ends at the same $\theta$ from every starting point.",
        "Is the best θ unique for every X?",
        r"""With dependent columns, many $\theta$ share the lowest cost. Take $X = <X>$, $y = <y>$ and
        $\alpha = <alpha>$. From $<first>$ descent ends at $<first_end>$, and from $<second>$ at $<second_end>$. The
        predictions agree, but the parameters do not.""",
        X=[[1, 1]],
        y=[[2]],
        alpha=0.5,
        first=(0, 0),
        first_end=(1, 1),
        second=(4, 0),
        second_end=(3, -1),
    ),
    "conditioning": false(
        3,
        "Forming $X^T X$ loses no accuracy, because it has the same condition number as $X$.",
        "The condition number is the largest singular value over the smallest. Try a diagonal X.",
        r"""It squares the condition number: $\kappa(X^T X) = \kappa(X)^2$. Here it goes from <before> to <after>:
        $$X = <X> \qquad X^T X = <XtX>$$ When accuracy matters, use QR or the SVD, as `lstsq` does.""",
        before=100,
        after=10000,
        X=[[100, 0], [0, 1]],
        XtX=[[10000, 0], [0, 1]],
    ),
    "largest-rate": true(
        3,
        r"Descent converges from every start if $\alpha\lambda < 2$ for each eigenvalue $\lambda$ of $X^T X / m$.",
        "Follow the offset from a minimum along one eigenvector. What does a step multiply it by?",
        r"""Along an eigenvector, a step multiplies the offset from a minimum by $1 - \alpha\lambda$. For
        $\lambda > 0$ this is between $-1$ and 1, so the offset dies away. For $\lambda = 0$ the cost is flat that
        way, and $\theta$ does not move along it.""",
    ),
    "round-bowl": true(
        3,
        r"If $X^T X = mI$, one step with $\alpha = 1$ reaches the minimum from any starting point.",
        "Put this matrix into the formula for the gradient, and take the step.",
        r"""The gradient is $\theta - X^T y / m$, so the step lands on $X^T y / m$, which solves the normal
        equation. The bowl is perfectly round, which is the ideal that scaling the features aims for.""",
    ),
    "why-scale": which(
        "One feature is far larger than the others. Why does scaling the features help gradient descent?",
        [
            "It lowers the smallest value that the cost can reach.",
            "It makes descent converge at every learning rate.",
            "It gives the cost a similar curvature in each parameter.",
            "It turns dependent columns into independent ones.",
        ],
        3,
        "Picture the contours of the cost before and after scaling.",
        r"""The steepest direction limits $\alpha$, and the flattest then crawls. For $$X = <X>$$ the curvatures
        (the eigenvalues of $X^T X / m$) are <flat> and <steep>. Divide the second column by <scale> and both are
        <flat>, so $\alpha = <good>$ finishes in one step. But $\alpha = <bad>$ still diverges. The column space has
        not changed, so neither have the rank and the lowest cost.""",
        X=[[1, 10], [1, -10]],
        flat=1,
        steep=100,
        scale=10,
        good=1,
        bad=3,
    ),
    "descent-or-solve": which(
        """Descent needs 1,000 steps of about $4mn$ operations each. The normal equation needs about $mn^2 + n^3$
        operations in all. For which data is descent the cheaper?""",
        [
            "$m = 10^8$ and $n = 10$",
            "$m = 10^6$ and $n = 10^5$",
            "$m = 10^3$ and $n = 100$",
            "$m = 10^6$ and $n = 10^3$",
        ],
        2,
        "Divide both costs by mn. Which of m and n matters more?",
        """Divide both costs by $mn$. Descent then costs <descent> in every case, and the normal equation costs
        $n + n^2/m$. That is about <ten> for $n = 10$, <hundred> for $n = 100$ and <thousand> for $n = 10^3$, but
        <most> for $n = 10^5$. It is many features, and not many rows, that favour descent.""",
        descent=4000,
        ten=10,
        hundred=110,
        thousand=1001,
        most=110000,
    ),
    "rising-cost": which(
        "The cost grows at every step of a correctly coded descent. What will make it converge?",
        [
            "Running it for many more steps",
            r"Using a much larger $\alpha$",
            "Halving every entry of $y$",
            r"Using a much smaller $\alpha$",
        ],
        4,
        "Each step points downhill. How could it still end higher up?",
        r"""The steps overshoot. With $X = <X>$ and $\alpha = <alpha>$, each one multiplies the offset from the
        minimum by $<grows>$, whatever $y$ is and however long you wait. With $\alpha = <larger>$ the factor is
        $<worse>$, and with $\alpha = <smaller>$ it is $<shrinks>$.""",
        X=[[1]],
        alpha=3,
        grows=-2,
        larger=30,
        worse=-29,
        smaller=0.5,
        shrinks=0.5,
    ),
}

work = concept_kind(
    "gradient-descent",
    QUESTIONS,
    title="True or false: gradient descent",
    teaches="What the learning rate and the scale of the features do, and when to solve the normal equation instead.",
    asks=[
        "Choose between gradient descent and the normal equation, by cost and by accuracy.",
        "Say why scaling the features helps gradient descent.",
        "Say what the learning rate and the starting point change.",
    ],
    setting=r"""The cost is $J(\theta) = \|X\theta - y\|^2 / (2m)$, where $X$ has $m$ rows and $n$ columns. Gradient
    descent repeats $\theta \leftarrow \theta - \alpha \nabla J$ with a fixed learning rate $\alpha > 0$.""",
    hint=r"""Try one observation and one parameter, so that $J$ is a parabola. In general
    $\nabla J = X^T (X\theta - y) / m$.""",
)
