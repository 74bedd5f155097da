"""True-or-false and multiple-choice questions on matrix basics."""

from workbook.topics._concepts import concept_kind, false, true, which

QUESTIONS = {
    "transpose-picture": false(
        1,
        "Transposing a matrix turns it through a quarter turn.",
        "Where does the top left entry go in a transpose, and where in a turn?",
        r"""A transpose is a reflection in the main diagonal, which stays where it is. $$A = <A> \qquad A^T = <At>$$
        The two quarter turns of $A$ are different from this: $$<left> \qquad <right>$$""",
        A=[[1, 2], [3, 4]],
        At=[[1, 3], [2, 4]],
        left=[[2, 4], [1, 3]],
        right=[[3, 1], [4, 2]],
    ),
    "product-order": false(
        1,
        "If $A$ and $B$ are different square matrices, then $AB$ is never equal to $BA$.",
        "Think about the simplest matrices that you could choose for B.",
        r"""The order matters in general, but some pairs commute. Every square matrix commutes with $I$, and these
        two commute with each other: $$A = <A> \qquad B = <B> \qquad AB = BA = <AB>$$""",
        A=[[1, 1], [0, 1]],
        B=[[1, 2], [0, 1]],
        AB=[[1, 3], [0, 1]],
    ),
    "transpose-of-product": false(
        1,
        "For square matrices, $(AB)^T = A^T B^T$.",
        "Which row and which column make the entry in row 1, column 2 of each side?",
        r"""The order reverses: $(AB)^T = B^T A^T$. For example, $$A = <A> \qquad B = <B>$$ give
        $$(AB)^T = <left> \qquad A^T B^T = <right>$$""",
        A=[[0, 1], [0, 0]],
        B=[[0, 0], [1, 0]],
        left=[[1, 0], [0, 0]],
        right=[[0, 0], [0, 1]],
    ),
    "regrouping": true(
        1,
        "For any three matrices, $(AB)C$ is always equal to $A(BC)$.",
        "Apply each side to a vector. In what order do the three matrices act?",
        """Both sides apply $C$, then $B$, then $A$. You may move the brackets in a product, as long as you keep
        the order of its factors.""",
    ),
    "identity-sides": true(
        1,
        "Multiplying a matrix by $I$, on either side, leaves it unchanged.",
        "Try it on a matrix with two rows and three columns. Which size of I fits each side?",
        r"""Column $j$ of $AI$ is column $j$ of $A$, and row $i$ of $IA$ is row $i$ of $A$. For an $m \times n$
        matrix, the $I$ on the left is $m \times m$ and the one on the right is $n \times n$.""",
    ),
    "gram-symmetry": true(
        1,
        "$A^T A$ is symmetric for every matrix $A$.",
        "What is the transpose of this product?",
        """Transposing a product reverses it, so $(A^T A)^T = A^T (A^T)^T = A^T A$. Its entries are the inner
        products of the columns of $A$, and an inner product does not depend on the order.""",
    ),
    "undoing-a-product": false(
        2,
        "If $A$ is invertible, its transpose undoes it: $A^T (Ax) = x$.",
        "Work out both sides for a matrix that stretches one axis.",
        """It is the inverse that undoes a product. The two are easily confused, since both reverse the order of
        factors. With $x = <x>$ and $$A = <A>$$ you get $A^T A x = <back>$. The transpose undoes $A$ only when its
        columns are orthonormal.""",
        A=[[2, 0], [0, 1]],
        x=(1, 1),
        back=(4, 1),
    ),
    "zero-product": false(
        2,
        "If $AB = 0$, then $A$ or $B$ must be a zero matrix.",
        "What does the equation say about the columns of B and the null space of A?",
        r"""It is enough that $A$ sends each column of $B$ to zero. Neither of these is zero, but $AB$ is:
        $$A = <A> \qquad B = <B>$$""",
        A=[[1, 1], [1, 1]],
        B=[[1, 1], [-1, -1]],
    ),
    "square-of-sum": false(
        2,
        "For square matrices, $(A + B)^2 = A^2 + 2AB + B^2$.",
        "Write the square as two brackets, and multiply them out.",
        r"""The middle terms are $AB + BA$, which is $2AB$ only if the two commute. For example,
        $$A = <A> \qquad B = <B>$$ give $$(A + B)^2 = <left> \qquad A^2 + 2AB + B^2 = <right>$$""",
        A=[[0, 1], [0, 0]],
        B=[[0, 0], [1, 0]],
        left=[[1, 0], [0, 1]],
        right=[[2, 0], [0, 0]],
    ),
    "inverse-of-product": true(
        2,
        "For two invertible matrices, $(AB)^{-1} = B^{-1} A^{-1}$.",
        "Multiply AB by the right-hand side, and see what cancels.",
        "$AB B^{-1} A^{-1} = A A^{-1} = I$. In $ABx$ the matrix $A$ acts last, so it is the first to be undone.",
    ),
    "inverse-of-transpose": true(
        2,
        "The transpose of an invertible matrix must be invertible.",
        "Transpose both sides of the equation that defines the inverse.",
        "Transposing $A A^{-1} = I$ gives $(A^{-1})^T A^T = I$. So $A^T$ has the inverse $(A^{-1})^T$.",
    ),
    "cancelling": true(
        2,
        "If $A$ is invertible and $AB = AC$, you can conclude that $B = C$.",
        "What could you multiply both sides by, and on which side?",
        "Multiply both sides on the left by $A^{-1}$. This needs the inverse: a singular $A$ cannot be cancelled.",
    ),
    "orthonormal-columns": false(
        3,
        "If $Q^T Q = I$, then $Q Q^T = I$, even if $Q$ is not square.",
        "Write down the size and the rank of each product.",
        r"""This holds for a square $Q$. For a tall one, $Q Q^T$ only projects onto the column space. Here
        $Q^T Q = I$, but $$Q = <Q> \qquad Q Q^T = <QQt>$$""",
        Q=[[1, 0], [0, 1], [0, 0]],
        QQt=[[1, 0, 0], [0, 1, 0], [0, 0, 0]],
    ),
    "symmetric-product": false(
        3,
        "The product of two symmetric matrices is always symmetric.",
        "Write down the transpose of the product, and simplify it.",
        r"""$(AB)^T = B^T A^T = BA$, which is $AB$ only if the two commute. These do not:
        $$A = <A> \qquad B = <B> \qquad AB = <AB>$$""",
        A=[[1, 0], [0, 2]],
        B=[[0, 1], [1, 0]],
        AB=[[0, 1], [2, 0]],
    ),
    "inverse-and-rounding": false(
        3,
        """In floating-point arithmetic, multiplying $b$ by the computed $A^{-1}$ gives exactly the same $x$ as
        elimination does.""",
        "Count the places where each method has to round, even for one equation.",
        """The inverse is rounded before it is used. For the one equation $<a>x = <b>$, elimination divides and
        gets exactly <x>. In double precision, `(1 / 49) * 49` falls just short of it. This is one reason to prefer
        `solve` to `inv`.""",
        a=49,
        b=49,
        x=1,
    ),
    "one-sided-inverse": true(
        3,
        "For two square matrices, $AB = I$ implies that $BA = I$.",
        "What does the first equation tell you about the determinant of A?",
        r"""$\det A \cdot \det B = 1$, so $A$ is invertible. Multiplying $AB = I$ on the left by $A^{-1}$ gives
        $B = A^{-1}$, and an inverse works on both sides.""",
    ),
    "outer-product": true(
        3,
        r"If $u$ and $v$ have $n \ge 2$ entries each, the matrix $u v^T$ is never invertible.",
        "Write down the columns of this matrix. How are they related?",
        """Column $j$ is $v_j u$, so every column is a multiple of $u$. The rank is at most 1, and an inverse needs
        rank $n$.""",
    ),
    "wide-matrix": true(
        3,
        "If $A$ has more columns than rows, then $Ax = 0$ has a solution other than $x = 0$.",
        "Compare the number of pivots with the number of unknowns.",
        """Each row holds at most one pivot, so some column has no pivot. Its unknown is free: set it to 1 and
        solve for the rest.""",
    ),
    "solve-or-invert": which(
        "For a square system $Ax = b$, why is `np.linalg.solve(A, b)` preferred to `np.linalg.inv(A) @ b`?",
        [
            "It finds a solution even when $A$ is singular.",
            "It does less work, and usually loses less to rounding.",
            "It works in exact fractions, so that nothing is rounded.",
            "Its work grows like $n^2$, and the inverse's like $n^3$.",
        ],
        2,
        "How many systems must be solved to find every column of an inverse?",
        """Finding the inverse means solving $n$ systems, one for each column of $I$, and its rounded entries are
        then used in a product. `solve` does one elimination. That still grows like $n^3$: going from <n> to
        <doubled> equations takes about <growth> times the work. It still rounds: $<a>x = 1$ is solved to only about
        16 digits. And it refuses the singular matrix $$<singular>$$""",
        n=1000,
        doubled=2000,
        growth=8,
        a=3,
        singular=[[1, 2], [2, 4]],
    ),
    "laws-of-products": which(
        r"Which of these holds for all $n \times n$ matrices $A$ and $B$?",
        ["$AB - BA = 0$", "$(AB)^2 = A^2 B^2$", "$(A + B)(A - B) = A^2 - B^2$", "$A(B + I) = AB + A$"],
        4,
        "Multiply each one out. Does it need two factors to change places?",
        r"""Products distribute over sums, and $AI = A$. The other three need factors to change places. Take
        $$A = <A> \qquad B = <B>$$ Then $A^2 = B^2 = 0$, so all three right-hand sides are zero. But
        $$AB - BA = <commutator> \qquad (AB)^2 = <squared> \qquad (A + B)(A - B) = <expanded>$$""",
        A=[[0, 1], [0, 0]],
        B=[[0, 0], [1, 0]],
        commutator=[[1, 0], [0, -1]],
        squared=[[1, 0], [0, 0]],
        expanded=[[-1, 0], [0, 1]],
    ),
    "matrix-equation": which(
        "$A$ and $B$ are invertible, and $XA = B$. What is $X$?",
        ["$B A^{-1}$", "$A^{-1} B$", "$A B^{-1}$", "$B^{-1} A$"],
        1,
        "On which side of X does A stand? Put your choice back into the equation.",
        r"""$A$ stands on the right of $X$, so multiply both sides on the right by $A^{-1}$. For example,
        $$A = <A> \qquad B = <B> \qquad X = <X>$$ The others give different matrices:
        $$A^{-1} B = <second> \qquad A B^{-1} = <third> \qquad B^{-1} A = <fourth>$$""",
        A=[[1, 1], [0, 1]],
        B=[[0, 1], [1, 0]],
        X=[[0, 1], [1, -1]],
        second=[[-1, 1], [1, 0]],
        third=[[1, 1], [1, 0]],
        fourth=[[0, 1], [1, 1]],
    ),
}

work = concept_kind(
    "matrix-basics",
    QUESTIONS,
    title="True or false: matrix basics",
    teaches="Matrix products keep some laws of ordinary numbers and break others.",
    asks=[
        "Say which laws hold for products, transposes and inverses.",
        "Say why solving a system is better than multiplying by an inverse.",
    ],
    setting="Matrices are real, and have sizes for which the sums and products are defined. $I$ is an identity matrix.",
    hint=r"Try $2 \times 2$ matrices of zeros and ones, and remember that a matrix need not be square.",
)
