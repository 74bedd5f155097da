"""True-or-false and multiple-choice questions on diagonalization."""

from workbook.topics._concepts import concept_kind, false, true, which

QUESTIONS = {
    "invertible-first": false(
        1,
        "Every invertible matrix can be diagonalized.",
        "One property is about the eigenvalue 0. What is the other about?",
        """Diagonalizing needs enough independent eigenvectors, and an inverse does not supply them. $$A = <A>$$
        has determinant <determinant>, but its only eigenvectors are the nonzero multiples of $<v>$.""",
        A=[[1, 1], [0, 1]],
        determinant=1,
        v=(1, 0),
    ),
    "repeated-eigenvalue": false(
        1,
        "A matrix with a repeated eigenvalue is never diagonalizable.",
        "How many independent eigenvectors can one eigenvalue have?",
        """A repeated eigenvalue only means that you must count its eigenvectors. This matrix has the eigenvalue
        <value> twice, and is already diagonal: $$A = <A>$$""",
        value=2,
        A=[[2, 0], [0, 2]],
    ),
    "row-operations": false(
        1,
        "Adding a multiple of one row to another does not change the eigenvalues of a matrix.",
        "Row operations keep the solutions of Ax = 0. What happens to the trace?",
        r"""Row-reduce $A - \lambda I$, never $A$ itself. Subtracting the first row from the second turns $A$ into
        $B$: $$A = <A> \qquad B = <B>$$ The eigenvalues go from $<before>$ to $<after>$.""",
        A=[[1, 1], [1, 1]],
        B=[[1, 1], [0, 0]],
        before=(0, 2),
        after=(0, 1),
    ),
    "distinct-eigenvalues": true(
        1,
        r"An $n \times n$ matrix with $n$ different real eigenvalues must be diagonalizable.",
        "What do you know about eigenvectors that belong to different eigenvalues?",
        """Each eigenvalue has an eigenvector, and those of different eigenvalues are independent. So they make the
        $n$ columns of an invertible $P$.""",
    ),
    "zero-eigenvalue": true(
        1,
        "A matrix that has 0 as an eigenvalue is never invertible.",
        "Write out what it means for 0 to be an eigenvalue.",
        r"$Av = 0$ for some $v \ne 0$. An inverse would give $v = A^{-1} 0 = 0$, so there is none.",
    ),
    "symmetric-first": true(
        1,
        "Every symmetric matrix can be diagonalized, even if it has a repeated eigenvalue.",
        "Recall the spectral theorem. What does it assume?",
        """By the spectral theorem, a real symmetric matrix has real eigenvalues and an orthonormal basis of
        eigenvectors, repeats or not. So $A = QDQ^T$.""",
    ),
    "diagonalizable-first": false(
        2,
        "A diagonalizable matrix must be invertible.",
        "Which numbers are allowed on the diagonal of D?",
        """$P$ must be invertible, but $D$ may have a zero on its diagonal. This matrix is already diagonal, and
        has determinant 0: $$A = <A>$$""",
        A=[[1, 0], [0, 0]],
    ),
    "same-eigenvalues": false(
        2,
        "If two matrices have the same eigenvalues, each repeated equally often, then they are similar.",
        "Which matrices are similar to the identity?",
        r"""Both of these have the eigenvalue <value> twice: $$A = <A> \qquad B = <B>$$ But
        $S^{-1} A S = S^{-1} S = I$ for every $S$, so $A$ is similar only to itself.""",
        value=1,
        A=[[1, 0], [0, 1]],
        B=[[1, 1], [0, 1]],
    ),
    "sum-of-eigenvectors": false(
        2,
        "If $u$ and $v$ are independent eigenvectors of $A$, then $u + v$ is also an eigenvector of $A$.",
        "Write out A(u + v), and compare it with u + v.",
        """This holds only when they share an eigenvalue. $u = <u>$ and $v = <v>$ are eigenvectors of $$A = <A>$$
        but $A(u + v) = <image>$ is not a multiple of $u + v$.""",
        u=(1, 0),
        v=(0, 1),
        A=[[1, 0], [0, 2]],
        image=(1, 2),
    ),
    "similar-eigenvalues": true(
        2,
        "Similar matrices always have the same eigenvalues.",
        "If Av = λv, what does B do to S⁻¹v?",
        r"""If $Av = \lambda v$, then $B(S^{-1}v) = S^{-1}Av = \lambda S^{-1}v$. The two describe one map in two
        bases, so they also share their trace, determinant and rank.""",
    ),
    "square-of-diagonalizable": true(
        2,
        "If $A$ is diagonalizable, then so is $A^2$.",
        "Multiply PDP⁻¹ by itself.",
        """$A^2 = PDP^{-1}PDP^{-1} = PD^2P^{-1}$, and $D^2$ is diagonal. The eigenvectors stay, and each eigenvalue
        is squared.""",
    ),
    "transpose-eigenvalues": true(
        2,
        "A matrix and its transpose have the same eigenvalues, whether or not it is symmetric.",
        "Try a triangular matrix. What does transposing do to a determinant?",
        r"""$A^T - \lambda I$ is the transpose of $A - \lambda I$, so the two have the same determinant. The
        eigenvectors are usually different.""",
    ),
    "sum-of-diagonalizable": false(
        3,
        "The sum of two diagonalizable matrices is always diagonalizable.",
        "Write each as PDP⁻¹. Can you take P outside the sum?",
        r"""$A$ and $B$ each have two different eigenvalues, so each is diagonalizable:
        $$A = <A> \qquad B = <B> \qquad A + B = <total>$$ The sum has only the eigenvalue 0, with only one
        independent eigenvector.""",
        A=[[1, 1], [0, 0]],
        B=[[-1, 0], [0, 0]],
        total=[[0, 1], [0, 0]],
    ),
    "similar-eigenvectors": false(
        3,
        "Similar matrices have the same eigenvectors.",
        "Similar matrices describe one map in two bases. What happens to the coordinates of a vector?",
        r"""An eigenvector $v$ of $A$ becomes $S^{-1}v$ for $B$. Here $B = S^{-1}AS$:
        $$A = <A> \qquad S = <S> \qquad B = <B>$$ $v = <v>$ is an eigenvector of $A$, but $Bv = <image>$.""",
        A=[[1, 0], [0, 2]],
        S=[[1, -1], [0, 1]],
        B=[[1, 1], [0, 2]],
        v=(0, 1),
        image=(1, 2),
    ),
    "symmetric-eigenvectors": false(
        3,
        "Any two independent eigenvectors of a symmetric matrix are perpendicular.",
        "Does it matter whether the two belong to the same eigenvalue?",
        """That is guaranteed only for different eigenvalues. Within one eigenspace you must choose perpendicular
        vectors yourself. $u = <u>$ and $v = <v>$ are both eigenvectors of $$A = <A>$$ and $u^T v = <inner>$.""",
        u=(1, 0),
        v=(1, 1),
        A=[[2, 0], [0, 2]],
        inner=1,
    ),
    "single-eigenvalue": true(
        3,
        "A diagonalizable matrix whose only eigenvalue is 3 must be equal to $3I$.",
        "What is D, and what does PDP⁻¹ then simplify to?",
        "$D = 3I$, so $A = P(3I)P^{-1} = 3I$. Any other matrix whose only eigenvalue is 3 is not diagonalizable.",
    ),
    "orthonormal-eigenvectors": true(
        3,
        r"If an $n \times n$ matrix has $n$ orthonormal real eigenvectors, then it is symmetric.",
        "With orthonormal columns, what is the inverse of P?",
        """Put them in the columns of $Q$. Then $Q^{-1} = Q^T$, so $A = QDQ^T$, and transposing this gives $QDQ^T$
        again.""",
    ),
    "rank-and-eigenvalues": true(
        3,
        "The rank of a diagonalizable matrix is the number of its nonzero eigenvalues, counting repeats.",
        "Does multiplying by an invertible matrix change the rank?",
        """Multiplying by $P$ and $P^{-1}$ keeps the rank, so $A$ has the rank of $D$. That is the number of
        nonzero entries on its diagonal.""",
    ),
    "enough-to-diagonalize": which(
        "Which of these guarantees that a matrix is diagonalizable?",
        [
            "Its determinant is 1.",
            "It is upper triangular.",
            "It equals its transpose.",
            "Its eigenvalues are all positive.",
        ],
        3,
        "Which one promises a full set of independent eigenvectors?",
        """A symmetric matrix has an orthonormal basis of eigenvectors. This matrix has the other three properties,
        and only one independent eigenvector: $$<A>$$""",
        A=[[1, 1], [0, 1]],
    ),
    "changing-the-factors": which(
        "$A = PDP^{-1}$. Which change to $P$, with $D$ left alone, is sure to give the same $A$?",
        [
            "Doubling its first column",
            "Swapping its first two columns",
            "Doubling its first row",
            "Replacing it by its transpose",
        ],
        1,
        "What must each column of P be, and what ties it to D?",
        r"""Column $j$ of $P$ is an eigenvector for entry $j$ of $D$, and any nonzero multiple of it will do. Take
        $$P = <P> \qquad D = <D> \qquad A = <A>$$ Swapping the columns, doubling the first row and transposing give,
        in turn, $$<swapped> \qquad <doubled> \qquad <transposed>$$""",
        P=[[1, 1], [0, 1]],
        D=[[1, 0], [0, 2]],
        A=[[1, 1], [0, 2]],
        swapped=[[2, -1], [0, 1]],
        doubled=[[1, 2], [0, 2]],
        transposed=[[1, 0], [-1, 2]],
    ),
    "from-the-eigenvalues": which(
        r"A $3 \times 3$ matrix has the eigenvalues 2, 2 and 5. What must hold?",
        ["It is diagonalizable.", "It is not diagonalizable.", "It is symmetric.", "It is invertible."],
        4,
        "Which of these can be read off the eigenvalues, without knowing any eigenvector?",
        r"""Its determinant is the product of the eigenvalues, <determinant>, so it is invertible. The eigenvalues
        do not settle the rest. Both of these have them: $$<diagonal> \qquad <defective>$$ The first is
        diagonalizable. The second is neither diagonalizable nor symmetric.""",
        determinant=20,
        diagonal=[[2, 0, 0], [0, 2, 0], [0, 0, 5]],
        defective=[[2, 1, 0], [0, 2, 0], [0, 0, 5]],
    ),
    "shared-by-similar": which(
        "What do two similar matrices always have in common?",
        ["Their null space", "Their determinant", "Their column space", "Their diagonal entries"],
        2,
        "Which of these stays the same when you change the basis?",
        r"""$\det(S^{-1}AS) = \det A$, since the factors $\det S^{-1}$ and $\det S$ cancel. Entries and subspaces
        depend on the basis. Here $B = S^{-1}AS$: $$A = <A> \qquad S = <S> \qquad B = <B>$$ Their diagonals differ,
        and the null space of each is the column space of the other.""",
        A=[[1, 0], [0, 0]],
        S=[[0, 1], [1, 0]],
        B=[[0, 0], [0, 1]],
    ),
}

work = concept_kind(
    "diagonalization",
    QUESTIONS,
    title="True or false: diagonalization",
    teaches="Invertible, diagonalizable, symmetric and similar all mean different things.",
    asks=[
        "Say how being invertible, diagonalizable, symmetric and similar are related.",
        "Say which facts about eigenvalues and eigenvectors hold in general.",
    ],
    setting="""Matrices are real and square. Diagonalizable means that $A = PDP^{-1}$ for a real invertible $P$ and
    a real diagonal $D$. $A$ and $B$ are similar if $B = S^{-1}AS$ for some invertible $S$.""",
    hint="Try the zero matrix, $I$, a diagonal matrix, and a triangular matrix with equal entries on its diagonal.",
)
