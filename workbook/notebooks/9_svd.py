# %% [markdown]
# # The SVD and the four subspaces
#
# Every matrix is $A = U\Sigma V^T$, with $U$ and $V$ orthogonal and $\sigma_1 \ge \sigma_2 \ge \dots \ge 0$ on the
# diagonal of $\Sigma$. It turns or reflects, stretches along the axes, and turns or reflects again.
#
# Wherever you see **Predict**, commit to an answer before you run the next cell.

# %%
import matplotlib.pyplot as plt
import numpy as np
import sympy as sp
from sklearn.datasets import load_sample_image

import workbook

# %% [markdown]
# ## In NumPy
#
# NumPy returns $V^T$, not $V$, and the singular values as a vector.
#
# **Predict:** this matrix has the eigenvalues 3 and 5. Are those its singular values? What shape does it make of the
# unit circle?

# %% alt="Four panels. The unit circle with v1 and v2 is turned onto the axes by V transposed, stretched into an ellipse by Sigma, and tilted by U."
A = np.array([[3, 0], [4, 5]])
U, sigma, Vt = np.linalg.svd(A)
print("singular values", sigma.round(3))

angles = np.linspace(0, 2 * np.pi, 100)
circle = np.array([np.cos(angles), np.sin(angles)])
stages = {"v₁ and v₂": np.eye(2), "after Vᵀ": Vt, "then Σ": np.diag(sigma) @ Vt, "then U": U @ np.diag(sigma) @ Vt}

figure, panels = plt.subplots(2, 2, figsize=(5.5, 5.5), layout="constrained")
for panel, (title, M) in zip(panels.flat, stages.items(), strict=True):
    panel.plot(*(M @ circle), color="0.6")
    for v, style in zip(Vt, ["-", "--"], strict=True):
        panel.plot(*np.column_stack([[0, 0], M @ v]), style, linewidth=2)
    reach = 1.1 * np.linalg.norm(M, 2)
    panel.set(title=title, aspect="equal", xlim=(-reach, reach), ylim=(-reach, reach))
plt.show()

# %% [markdown]
# The singular values are the half-axes of the ellipse. They are not the eigenvalues, though here both pairs multiply to
# $|\det A| = 15$.
#
# ## Exactly, in SymPy
#
# By hand, the eigenvalues of $A^TA$ are the $\sigma_i^2$, and its unit eigenvectors are the $v_i$. Then
# $u_i = Av_i/\sigma_i$, which keeps the signs of $u_i$ and $v_i$ in step.

# %%
A = sp.Matrix(A)
V, squares = (A.T * A).diagonalize(sort=True, normalize=True)
V, squares = V[:, ::-1], squares[::-1, ::-1]  # largest first
Sigma = squares.applyfunc(sp.sqrt)
U = A * V * Sigma.inv()
sp.Eq(sp.MatMul(U, Sigma, V.T), U * Sigma * V.T, evaluate=False)

# %% [markdown]
# ## The four subspaces
#
# With rank $r$, the first $r$ columns of $U$ span the column space, and the rest the left null space. The first $r$
# columns of $V$ span the row space, and the rest the null space.
#
# **Predict:** the matrix below is $2 \times 3$, and its second row is twice its first. How many singular values are
# zero? What is the dimension of its null space?

# %%
B = np.array([[1, 2, 2], [2, 4, 4]])
U, sigma, Vt = np.linalg.svd(B)
r = np.linalg.matrix_rank(B)
bases = {"column space": U[:, :r], "left null space": U[:, r:], "row space": Vt[:r].T, "null space": Vt[r:].T}

print("singular values", sigma.round(3))
for name, basis in bases.items():
    print(f"{name}: dimension {basis.shape[1]}, basis {basis.T.round(3).tolist()}")
print("B sends the null space to 0:", np.allclose(B @ bases["null space"], 0))

# %% [markdown]
# One singular value is zero, but the null space has dimension 2. Take *every* column of $V$ past the first $r$.
#
# ## Real data: a picture at low rank
#
# *An extension.* A grey picture is a matrix. Keeping its $k$ largest singular values gives the closest matrix of rank
# $k$, which takes only $k(m + n + 1)$ numbers to store.
# (Photograph by danielbuechele on Flickr, CC BY 2.0, as bundled with scikit-learn; made small and grey here.)
#
# **Predict:** the picture is $214 \times 320$. At what rank will you recognize it?

# %% alt="A photograph of a pagoda at ranks 1, 5, 20 and 60. Rank 1 is only stripes, the building is clear by rank 20, and rank 60 is nearly sharp."
picture = load_sample_image("china.jpg").mean(axis=2)[::2, ::2]
U, sigma, Vt = np.linalg.svd(picture, full_matrices=False)
m, n = picture.shape

figure, panels = plt.subplots(2, 2, figsize=(6.4, 4.8), layout="constrained")
for panel, k in zip(panels.flat, [1, 5, 20, 60], strict=True):
    approximation = U[:, :k] @ np.diag(sigma[:k]) @ Vt[:k]
    panel.imshow(approximation, cmap="gray", vmin=0, vmax=255)
    panel.set(title=f"rank {k}: {k * (m + n + 1) / (m * n):.1%} of the numbers", xticks=[], yticks=[])
plt.show()

# %% [markdown]
# The singular values that were dropped give the error: its squared entries add up to the sum of their squares.

# %%
print(f"{np.sum((picture - approximation) ** 2):,.0f} and {np.sum(sigma[k:] ** 2):,.0f}")

# %% [markdown]
# ## Exercises
#
# Work on paper, type your answers between the quotes, and run the cell. Write a vector as `"[1, 2/3]"` and a matrix as
# `"[1 2; 3 4]"`; NumPy and SymPy values work too. Change the seed to draw another problem. If you are stuck, run
# `exercise.hints` in a new cell, and after that `exercise.solution`.

# %%
exercise = workbook.problem("svd", seed=1, level=2)
exercise

# %%
exercise.check(
    AtA="",
    singular_values="",
    U="",
    V="",
)

# %% [markdown]
# Any basis is right. Type its vectors as the columns of a matrix, or `"none"` for the zero subspace.

# %%
exercise = workbook.problem("four-subspaces", seed=1, level=2)
exercise

# %%
exercise.check(
    rank="",
    column_space="",
    row_space="",
    null_space="",
    left_null_space="",
)
