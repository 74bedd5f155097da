# %% [markdown]
# # Diagonalizable matrices
#
# An eigenvector is a nonzero vector that $A$ only scales: $Av = \lambda v$. If an $n \times n$ matrix has $n$
# independent ones, they are the columns of a $P$ with $A = PDP^{-1}$.
#
# Wherever you see **Predict**, commit to an answer before you run the next cell.

# %%
import matplotlib.pyplot as plt
import numpy as np
import sympy as sp
from sklearn.datasets import load_iris

import workbook

# %% [markdown]
# ## In NumPy
#
# **Predict:** the eigenvalues add up to the trace and multiply to the determinant. What are they?

# %%
A = np.array([[4, 1], [2, 3]])
eigenvalues, P = np.linalg.eig(A)

print("eigenvalues", eigenvalues)
print("P", P.round(3), sep="\n")
print("P D P⁻¹", (P @ np.diag(eigenvalues) @ np.linalg.inv(P)).round(12), sep="\n")

# %% [markdown]
# The eigenvectors are the *columns* of `P`, in the order of the eigenvalues, and scaled to length 1.
#
# ## Exactly, in SymPy
#
# SymPy chooses another scale, and perhaps another order. Both are right, as long as $P$ and $D$ agree.

# %%
P, D = sp.Matrix(A).diagonalize()
sp.Eq(sp.Matrix(A), sp.MatMul(P, D, P.inv()), evaluate=False)

# %% [markdown]
# In a power the inner factors cancel, so $A^k = PD^kP^{-1}$: a formula for every $k$ at once.

# %%
k = sp.Symbol("k", integer=True, nonnegative=True)
P * D**k * P.inv()

# %% [markdown]
# **Predict:** apply $A$ again and again to a vector. Which way does it end up pointing?

# %% alt="Unit vectors along v, Av, A squared v and so on. They turn away from the eigenvector line for 2 and close in on the line for 5."
plt.figure(figsize=(5, 4.2))
plt.axline((0, 0), (1, 1), color="C1", label="eigenvectors for λ = 5")
plt.axline((0, 0), (-1, 2), color="C2", linestyle="--", label="eigenvectors for λ = 2")
v = np.array([-0.3, 1])
for power in range(6):
    v = v / np.linalg.norm(v)
    plt.arrow(0, 0, *v, head_width=0.03, length_includes_head=True, color="C0")
    plt.text(*(1.06 * v), power, ha="center", va="center")
    v = A @ v
plt.gca().set(xlim=(-0.7, 1), ylim=(-0.35, 1.2), aspect="equal", title="The direction of Aᵏv, for k = 0 to 5")
plt.legend(loc="lower right")
plt.show()

# %% [markdown]
# The part along $\lambda = 5$ grows as $5^k$ and the other only as $2^k$, so the first takes over.
#
# ## A repeated eigenvalue
#
# **Predict:** both matrices below have the eigenvalue 2 twice. Which can be diagonalized?

# %%
for M in [sp.Matrix([[2, 0], [0, 2]]), sp.Matrix([[2, 1], [0, 2]])]:
    count = len((M - 2 * sp.eye(2)).nullspace())
    print(M.tolist(), "independent eigenvectors:", count, " diagonalizable:", M.is_diagonalizable())

print("NumPy's P for the second", np.linalg.eig([[2, 1], [0, 2]]).eigenvectors.round(6), sep="\n")

# %% [markdown]
# A repeat alone decides nothing: count the eigenvectors. NumPy gives no warning, but its two columns lie on one line,
# so that `P` is of no use.
#
# ## Real data
#
# Here are the petal length and width of 150 irises. Their covariance matrix is symmetric.
# (Fisher, *The use of multiple measurements in taxonomic problems*, 1936, as bundled with scikit-learn.)
#
# **Predict:** what is the angle between its eigenvectors, and where do they point in the cloud of points?

# %% alt="Petal width against length: a long thin cloud. One eigenvector runs along it, and a short one crosses it at a right angle."
petals = load_iris().data[:, 2:]
variances, Q = np.linalg.eigh(np.cov(petals, rowvar=False))  # eigh is for symmetric matrices
print("eigenvalues", variances.round(3))
print("QᵀQ = I:", np.allclose(Q.T @ Q, np.eye(2)))

plt.figure(figsize=(6.5, 3.4))
plt.scatter(*petals.T, s=12, alpha=0.6)
for variance, direction in zip(variances, Q.T, strict=True):
    reach = 2 * np.sqrt(variance) * direction  # two standard deviations
    plt.plot(*(petals.mean(axis=0) + np.array([-reach, reach])).T, color="C1", linewidth=2)
plt.gca().set(aspect="equal", xlabel="petal length (cm)", ylabel="petal width (cm)")
plt.show()

# %% [markdown]
# A real symmetric matrix always has an orthonormal basis of eigenvectors, so $Q^{-1} = Q^T$. Each eigenvalue here is
# the variance of the data along its eigenvector.

# %% [markdown]
# ## Exercises
#
# Work on paper, type your answers between the quotes, and run the cell. Write a vector as `"[1, 2/3]"` and a matrix as
# `"[1 2; 3 4]"`; NumPy and SymPy values work too. Change the seed to draw another problem. If you are stuck, run
# `exercise.hints` in a new cell, and after that `exercise.solution`.

# %%
exercise = workbook.problem("diagonalize", seed=1, level=1)
exercise

# %%
exercise.check(
    eigenvalues="",
    P="",
    D="",
)

# %% [markdown]
# At test standard the matrix may not be diagonalizable. Then answer `"none"` for `P` and `D`.

# %%
exercise = workbook.problem("diagonalize", seed=1, level=2)
exercise

# %%
exercise.check(
    eigenvalues="",
    P="",
    D="",
)
