"""True-or-false and multiple-choice questions on the SVD and the four subspaces."""

from workbook.topics._concepts import concept_kind, false, true, which

QUESTIONS = {
    "last-factor": false(
        1,
        r"If the columns of $V$ are the right singular vectors, then $A = U \Sigma V$.",
        "The last factor must turn x into its coordinates along those vectors. Which matrix does that?",
        r"""It is $A = U \Sigma V^T$. Take $U = I$ and $$\Sigma = <S> \qquad V = <V>$$ Then
        $$A = <A> \qquad U \Sigma V = <other>$$ NumPy's `svd` returns $V^T$, and MATLAB's returns $V$.""",
        S=[[10, 0], [0, 5]],
        V=[[0.6, -0.8], [0.8, 0.6]],
        A=[[6, 8], [-4, 3]],
        other=[[6, -8], [4, 3]],
    ),
    "eigenvalues-of-gram": false(
        1,
        "The singular values of a square matrix $A$ are the eigenvalues of $A^T A$.",
        "Try a multiple of the identity.",
        """They are the square roots of those eigenvalues. $$A = <A>$$ has the singular values $<sigma>$, and
        $A^T A$ has the eigenvalues $<values>$.""",
        A=[[3, 0], [0, 2]],
        sigma=(3, 2),
        values=(9, 4),
    ),
    "row-reducing": false(
        1,
        "Row operations never change the column space of a matrix.",
        "Row operations mix the entries within each column. Try a matrix with two equal rows.",
        r"""They keep the row space and the null space, but can move the column space. $$A = <A> \qquad R = <R>$$
        The columns of $A$ lie along $<before>$, and those of its reduced form $R$ along $<after>$. So take the
        pivot columns from $A$ itself.""",
        A=[[1, 2], [1, 2]],
        R=[[1, 2], [0, 0]],
        before=(1, 1),
        after=(1, 0),
    ),
    "existence": true(
        1,
        "Every matrix has an SVD, even one that is not square or not diagonalizable.",
        "The SVD is built from AᵀA. What kind of matrix is that?",
        r"""$A^T A$ is symmetric with no negative eigenvalue, whatever $A$ is. Its orthonormal eigenvectors give
        $V$, the roots of its eigenvalues give $\Sigma$, and $U$ follows from $Av_i = \sigma_i u_i$.""",
    ),
    "counting-singular-values": true(
        1,
        "The number of nonzero singular values is always the rank.",
        "Does multiplying by an invertible matrix change the rank?",
        r"""$U$ and $V$ are invertible, so $A$ has the rank of $\Sigma$. That is the number of nonzero entries on
        its diagonal.""",
    ),
    "row-and-column-rank": true(
        1,
        "The row space and the column space must have the same dimension.",
        "Which columns of U and of V span these two spaces?",
        """Both have dimension $r$: the first $r$ columns of $U$ span the column space, and the first $r$ columns
        of $V$ span the row space. They may still be different subspaces.""",
    ),
    "zero-singular-values": false(
        2,
        "If no singular value of $A$ is 0, then its null space holds only the zero vector.",
        "Count the singular values, and the columns of V, for a wide matrix.",
        """The null space comes from every $v_i$ past index $r$, and a wide matrix has more of those than it has
        zero singular values. $A = <A>$ has the one singular value <sigma>, yet it sends $<x>$ to zero. The same
        goes for the left null space of a tall matrix.""",
        A=[[3, 4]],
        sigma=5,
        x=(4, -3),
    ),
    "sizes-of-eigenvalues": false(
        2,
        """The singular values of a square matrix are always the absolute values of its eigenvalues, even if it is
        not symmetric.""",
        "Try a triangular matrix that is not symmetric.",
        """That holds for symmetric matrices, but not in general. $$A = <A>$$ has the eigenvalues $<values>$ and
        the singular values $<sigma>$. A matrix can stretch a vector without keeping its direction.""",
        A=[[0, 2], [0, 0]],
        values=(0, 0),
        sigma=(2, 0),
    ),
    "changing-one-sign": false(
        2,
        "In any SVD, you can replace $u_1$ by $-u_1$ and leave $V$ alone, and still have an SVD of $A$.",
        "Which equation ties the first columns of U and V together?",
        r"""$Av_1 = \sigma_1 u_1$, so the two must change sign together. $$A = <A>$$ has an SVD with $U = V = I$.
        Changing the sign of $u_1$ alone turns the product into $$<changed>$$""",
        A=[[3, 0], [0, 2]],
        changed=[[-3, 0], [0, 2]],
    ),
    "symmetric-singular-values": true(
        2,
        "The singular values of a symmetric matrix are the absolute values of its eigenvalues.",
        "What is AᵀA in this case, and what are its eigenvalues?",
        r"""$A^T A = A^2$ has the eigenvalues $\lambda^2$, whose roots are $|\lambda|$. The sign of a negative
        eigenvalue goes into $u_i = -v_i$.""",
    ),
    "transpose-singular-values": true(
        2,
        "The two matrices $A$ and $A^T$ have the same singular values.",
        "Transpose the three factors of the SVD.",
        r"$A^T = V \Sigma^T U^T$ is an SVD of $A^T$. $U$ and $V$ change places, and the diagonal stays.",
    ),
    "null-and-row-space": true(
        2,
        "A nonzero vector is never in both the null space and the row space of a matrix.",
        "Read Ax = 0 one row at a time. What is the angle between the two spaces?",
        """$Ax = 0$ says that $x$ is perpendicular to every row, and so to the whole row space. A vector in both is
        perpendicular to itself, so it is zero.""",
    ),
    "squaring": false(
        3,
        "For a square matrix, the singular values of $A^2$ are the squares of those of $A$.",
        "Multiply the SVD by itself. Does anything cancel in the middle?",
        r"""Eigenvalues behave like that, but $V^T U$ does not cancel in $U \Sigma V^T U \Sigma V^T$. $$A = <A>$$
        has the singular values $<sigma>$, and yet $A^2 = 0$.""",
        A=[[0, 2], [0, 0]],
        sigma=(2, 0),
    ),
    "null-and-column-space": false(
        3,
        "The null space of a square matrix must be perpendicular to its column space.",
        "Ax = 0 is a statement about inner products with which vectors?",
        """The null space is perpendicular to the row space, and the left null space to the column space. For
        $$A = <A>$$ the null space and the column space are the same line, through $<v>$.""",
        A=[[0, 1], [0, 0]],
        v=(1, 0),
    ),
    "similar-singular-values": false(
        3,
        "If $B = S^{-1}AS$ for an invertible $S$, then $A$ and $B$ have the same singular values.",
        "Singular values measure lengths. Does every change of basis keep lengths?",
        r"""They share their eigenvalues, but a change of basis can distort lengths unless $S$ is orthogonal.
        $$A = <A> \qquad S = <S> \qquad B = <B>$$ The singular values go from $<before>$ to $<after>$.""",
        A=[[0, 1], [0, 0]],
        S=[[1, 0], [0, 3]],
        B=[[0, 3], [0, 0]],
        before=(1, 0),
        after=(3, 0),
    ),
    "product-of-singular-values": true(
        3,
        "For a square matrix, the product of the singular values is the absolute value of the determinant.",
        "What can the determinant of an orthogonal matrix be?",
        r"""$\det A = \det U \cdot \det \Sigma \cdot \det V^T$, and an orthogonal matrix has determinant 1 or $-1$.
        So the singular values and the eigenvalues have the same product, up to sign.""",
    ),
    "largest-stretch": true(
        3,
        r"If $A$ is square, a real eigenvalue of $A$ is never greater than its largest singular value $\sigma_1$.",
        "How much can the matrix stretch a unit vector, and how much does it stretch an eigenvector?",
        r"""$U$ and $V^T$ keep lengths, so $A$ stretches no vector by more than $\sigma_1$. It stretches an
        eigenvector by $|\lambda|$, so $|\lambda| \le \sigma_1$.""",
    ),
    "all-ones": true(
        3,
        "If all the singular values of a square matrix are 1, then it is an orthogonal matrix.",
        "What is Σ, and what is left of the product?",
        r"""$\Sigma = I$, so $A = UV^T$ and $A^T A = V U^T U V^T = I$. It keeps every length, as a rotation or a
        reflection does.""",
    ),
    "last-columns-of-u": which(
        "Which subspace is spanned by the columns of $U$ past index $r$?",
        ["The left null space", "The null space", "The column space", "The row space"],
        1,
        "How many entries does a column of U have, and what do its first r columns span?",
        """The first $r$ columns of $U$ span the column space, and the rest span what is perpendicular to it.
        $$A = <A>$$ has rank 1 and $u_2 = <u>$, up to sign. That is not a multiple of the null vector $<null>$, the
        column $<column>$ or the row $<row>$.""",
        A=[[1, 1], [0, 0]],
        u=(0, 1),
        null=(1, -1),
        column=(1, 0),
        row=(1, 1),
    ),
    "when-they-agree": which(
        "For which square matrices are the singular values sure to equal the eigenvalues?",
        ["Symmetric matrices", "Orthogonal matrices", "Diagonal matrices", "Those of the form $B^T B$"],
        4,
        "A singular value cannot be negative. Which of these can have a negative eigenvalue?",
        """$B^T B$ is symmetric with no negative eigenvalue, so its orthogonal diagonalization, in order, is an
        SVD. The matrix $$<A>$$ is symmetric, orthogonal and diagonal, but has the eigenvalues $<values>$ and the
        singular values $<sigma>$.""",
        A=[[1, 0], [0, -1]],
        values=(1, -1),
        sigma=(1, 1),
    ),
    "negative-multiple": which(
        "$A$ has the singular values 3 and 1. What are those of $-2A$?",
        ["$-6$ and $-2$", "$6$ and $2$", "$12$ and $4$", "$3$ and $1$"],
        2,
        "Singular values are stretch factors. What does the minus sign do to a length?",
        r"""Every length is doubled, and the minus sign goes into $U$. For example,
        $$A = <A> \qquad -2A = <scaled>$$ have the singular values $<before>$ and $<after>$. The eigenvalues, by
        contrast, are multiplied by $-2$.""",
        A=[[3, 0], [0, 1]],
        scaled=[[-6, 0], [0, -2]],
        before=(3, 1),
        after=(6, 2),
    ),
    "solvable-for-all": which(
        "$Ax = b$ has a solution for every $b$. What must hold?",
        [
            r"The null space is $\{0\}$.",
            "The matrix $A$ is square.",
            r"The left null space is $\{0\}$.",
            "The rows are perpendicular.",
        ],
        3,
        "How large must the column space be, and what is perpendicular to it?",
        """The column space is the whole space, so only the zero vector is perpendicular to it. The solution need
        not be unique. $$A = <A>$$ reaches every $b$, but it is not square, its rows are not perpendicular, and it
        sends $<x>$ to zero.""",
        A=[[1, 1, 0], [0, 1, 1]],
        x=(1, -1, 1),
    ),
}

work = concept_kind(
    "svd",
    QUESTIONS,
    title="True or false: the SVD and the four subspaces",
    teaches="Singular values are not eigenvalues, and the rank fixes the sizes of the four subspaces.",
    asks=["Compare singular values with eigenvalues.", "Say what holds for every SVD, and for the four subspaces."],
    setting=r"""$A$ is a real $m \times n$ matrix of rank $r$. Its SVD is the full one, with square orthogonal $U$
    and $V$. Its singular values are the $\min(m, n)$ entries on the diagonal of $\Sigma$, largest first. The
    columns of $U$ and $V$ are $u_i$ and $v_i$.""",
    hint="""Try a diagonal matrix with a negative entry, a matrix with a single 1 off the diagonal, and a matrix
    with one row.""",
)
