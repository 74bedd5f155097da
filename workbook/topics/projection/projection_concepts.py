"""True-or-false and multiple-choice questions on projection."""

from workbook.topics._concepts import concept_kind, false, true, which

QUESTIONS = {
    "error-and-target": false(
        1,
        "The error $e$ is always perpendicular to $c$.",
        "Draw the triangle with sides c, p and e. Where is its right angle?",
        """The right angle is between $e$ and $p$. Projecting $c = <c>$ onto the line through $<a>$ gives
        $e = <e>$, and $e^T c = <inner>$.""",
        c=(3, 4),
        a=(1, 0),
        e=(0, 4),
        inner=16,
    ),
    "longer-direction": false(
        1,
        "Doubling the vector $a$ doubles the projection of $c$ onto the line through $a$.",
        "Does the line itself change?",
        """The line is the same, so its closest point is too. Only the weight changes. $c = <c>$ has the projection
        $<p>$ onto both $<a>$ and $<doubled>$.""",
        c=(3, 4),
        p=(3, 0),
        a=(1, 0),
        doubled=(2, 0),
    ),
    "undoing-a-projection": false(
        1,
        "Every projection matrix is invertible, so $c$ can be recovered from $p$.",
        "Could two different vectors have the same projection?",
        """Projecting throws $e$ away. $$P = <P>$$ sends both $<c>$ and $<other>$ to $<p>$. The only invertible
        projection matrix is $I$.""",
        P=[[1, 0], [0, 0]],
        c=(3, 4),
        other=(3, 5),
        p=(3, 0),
    ),
    "error-and-columns": true(
        1,
        "The error $e$ is perpendicular to every column of $A$.",
        "Rewrite the normal equation as a statement about e.",
        """The normal equation says $A^T (c - Aw) = 0$, and the entries of $A^T e$ are the inner products of $e$
        with the columns. So $e$ lies in the left null space.""",
    ),
    "projecting-twice": true(
        1,
        "Projecting $p$ onto the same subspace always gives $p$ again.",
        "Where does p lie, and which point of the subspace is closest to it?",
        "$p$ is already in the subspace, so it is its own closest point. In symbols, $P^2 = P$.",
    ),
    "length-of-projection": true(
        1,
        "The projection $p$ is never longer than $c$.",
        "Try drawing the triangle with sides c, p and e. Where is its right angle?",
        r"""$p$ and $e$ are perpendicular, so $\|c\|^2 = \|p\|^2 + \|e\|^2$. The two lengths are equal only when $c$
        is in the subspace.""",
    ),
    "projection-formula": false(
        2,
        "If $A$ has more rows than columns and is not zero, then $P = A(A^T A)^{-1} A^T$.",
        "When does the inverse in this formula exist?",
        r"""The formula needs independent columns, and being tall does not ensure them. Here $A^T A$ has no inverse:
        $$A = <A> \qquad A^T A = <AtA>$$ $P$ still exists. Use the formula on a basis of the column space, here the
        first column alone.""",
        A=[[1, 2], [1, 2], [0, 0]],
        AtA=[[2, 4], [4, 8]],
    ),
    "column-by-column": false(
        2,
        "If the columns of $A$ are independent, $p$ is the sum of the projections of $c$ onto each column.",
        "Try two columns that point in nearly the same direction.",
        """That needs perpendicular columns, or the overlap is counted twice. The columns $<a>$ and $<b>$ span the
        plane, so $c = <c>$ is its own projection. Its projections onto the two columns add up to $<total>$.""",
        a=(1, 0),
        b=(1, 1),
        c=(2, 0),
        total=(3, 1),
    ),
    "error-of-square-matrix": false(
        2,
        "If $A$ is square, the error $e$ must lie in the null space of $A$.",
        "Which equation does e satisfy? Look closely at the matrix in it.",
        """$A^T e = 0$, so $e$ is in the left null space, which is usually a different subspace. For $c = <c>$ and
        $$A = <A>$$ the error is $e = <e>$, and $Ae = <Ae>$.""",
        c=(3, 4),
        A=[[1, 1], [0, 0]],
        e=(0, 4),
        Ae=(4, 0),
    ),
    "dependent-columns": true(
        2,
        "Even if the columns of $A$ are dependent, there is exactly one projection $p$.",
        "Does the closest point of a subspace depend on how the subspace is described?",
        """A subspace has one closest point to $c$. With dependent columns many weights $w$ reach that point, but
        they differ by null vectors of $A$, so $Aw$ is the same.""",
    ),
    "complement": true(
        2,
        "The matrix $I - P$ projects onto the left null space of $A$.",
        "Apply this matrix to c. What do you get, and where does it lie?",
        """$(I - P)c = e$, which is in the left null space. What remains, $p$, is perpendicular to that space. So
        $c$ splits into its projections onto the two.""",
    ),
    "eigenvalues-of-projection": true(
        2,
        "The only numbers that can be eigenvalues of a projection matrix are 0 and 1.",
        "Apply P twice to an eigenvector.",
        r"""If $Pv = \lambda v$, then $P^2 = P$ gives $\lambda^2 = \lambda$. Vectors in the subspace are kept, and
        those perpendicular to it go to zero.""",
    ),
    "idempotent": false(
        3,
        "Any square matrix with $M^2 = M$ is the matrix of an orthogonal projection.",
        "Which other property does every P have?",
        """It must also be symmetric, or it projects at a slant. $$M = <M>$$ has $M^2 = M$ and sends $c = <c>$ to
        $<image>$. But the closest point to $c$ in its column space is $<p>$.""",
        M=[[1, 1], [0, 0]],
        c=(3, 4),
        image=(7, 0),
        p=(3, 0),
    ),
    "product-of-projections": false(
        3,
        "The product of two projection matrices of the same size is a projection matrix too.",
        "Is the product of two symmetric matrices symmetric?",
        r"""That holds only when the two commute. These project onto two lines at 45 degrees:
        $$P_1 = <first> \qquad P_2 = <second> \qquad P_1 P_2 = <both>$$ The product is not symmetric, and is not its
        own square.""",
        first=[[1, 0], [0, 0]],
        second=[[0.5, 0.5], [0.5, 0.5]],
        both=[[0.5, 0.5], [0, 0]],
    ),
    "unit-columns": false(
        3,
        "If every column of $A$ has length 1, then the weights $w = A^T c$ give the projection.",
        "Write out the normal equation. What are the entries of its matrix?",
        """This needs $A^T A = I$, so the columns must be perpendicular as well. The columns $<a>$ and $<b>$ have
        length 1 and span the plane, so $c = <c>$ is its own projection. But $A A^T c = <found>$.""",
        a=(1, 0),
        b=(0.6, 0.8),
        c=(0, 5),
        found=(2.4, 3.2),
    ),
    "trace-of-projection": true(
        3,
        "The diagonal entries of $P$ must add up to the rank of $A$.",
        "The trace is the sum of the eigenvalues. What are they here?",
        """$P$ has the eigenvalue 1 once for each dimension of the column space, and the rest are 0. The trace is
        their sum.""",
    ),
    "same-column-space": true(
        3,
        "If $B$ is invertible, then $A$ and $AB$ have the same projection matrix.",
        "How are the columns of AB made from those of A, and can you get back?",
        """The columns of $AB$ are combinations of those of $A$, and $A = (AB)B^{-1}$ gives the reverse. The column
        space is the same, and $P$ depends on nothing else.""",
    ),
    "inner-product-with-projection": true(
        3,
        "The inner product of $c$ with its projection $p$ is never negative.",
        "Write c as p + e, and multiply out.",
        r"""$c^T p = p^T p + e^T p = \|p\|^2$, since $e$ is perpendicular to $p$. It is zero only when $c$ is
        perpendicular to the subspace.""",
    ),
    "home-of-the-error": which(
        "Which subspace of $A$ is sure to hold the error $e$?",
        ["The column space", "The row space", "The null space", "The left null space"],
        4,
        "Rewrite the normal equation as a statement about e.",
        """The normal equation says $A^T e = 0$, which defines the left null space. For $c = <c>$ and $$A = <A>$$
        the error is $e = <e>$. It is not a multiple of the column $<column>$, the row $<row>$ or the null vector
        $<null>$, which span the other three.""",
        c=(3, 4),
        A=[[1, 1], [0, 0]],
        e=(0, 4),
        column=(1, 0),
        row=(1, 1),
        null=(1, -1),
    ),
    "redundant-column": which(
        "$A$ has independent columns. Its first column is repeated, as an extra column. What changes?",
        [
            "The projection $p$ moves.",
            "The error $e$ gets shorter.",
            "$w$ is no longer unique.",
            "The rank of $P$ goes up by 1.",
        ],
        3,
        "What happens to the column space?",
        """The column space is the same, so $P$, $p$ and $e$ are too. But the weight can now be shared between the
        copies. With the column $<a>$ once or twice, $c = <c>$ has $p = <p>$. With it twice, both $w = <w>$ and
        $w = <other>$ give that $p$.""",
        a=(1, 1),
        c=(1, 3),
        p=(2, 2),
        w=(2, 0),
        other=(1, 1),
    ),
    "zero-inner-products": which(
        "Suppose that $A^T c = 0$. What follows?",
        ["$e = c$", "$p = c$", "$c = 0$", "$P = 0$"],
        1,
        "What does this equation say about c and the columns of A?",
        """$c$ is perpendicular to every column, so its projection is zero and all of it is error. Neither $c$ nor
        $P$ need be zero: the single column $<a>$ and $c = <c>$ give $p = <p>$ and $$P = <P>$$""",
        a=(1, 0),
        c=(0, 4),
        p=(0, 0),
        P=[[1, 0], [0, 0]],
    ),
}

work = concept_kind(
    "projection",
    QUESTIONS,
    title="True or false: projection",
    teaches="The projection lies in the column space and the error is perpendicular to it, whatever the columns are.",
    asks=[
        "Say which subspace holds the projection, and which the error.",
        "Say what holds for every projection, also with dependent columns.",
    ],
    setting="""$A$ is any real matrix and $c$ any vector with as many rows. $p = Aw = Pc$ is the orthogonal
    projection of $c$ onto the column space of $A$, with weights $w$ and projection matrix $P$. The error is
    $e = c - p$.""",
    hint="""Draw a line in the plane, with $c$, $p$ and $e$. Then think of columns that are dependent, or not
    perpendicular.""",
)
