# %% [markdown]
# # Standardization
#
# Subtract the mean, then divide by the standard deviation. The z-scores that result have no units, so features that
# were measured on different scales can be compared.
#
# Wherever you see **Predict**, commit to an answer before you run the next cell.

# %%
import matplotlib.pyplot as plt
import numpy as np
import sympy as sp
from sklearn.datasets import load_wine

import workbook

# %% [markdown]
# ## In NumPy
#
# This course uses the *sample* deviation, $s = \|u - \bar u\|/\sqrt{m - 1}$, as MATLAB does.
#
# **Predict:** work out $s$ for $u = (3, 3, 5, 7, 7)$. Will `u.std()` agree with you?

# %%
u = np.array([3, 3, 5, 7, 7])
centred = u - u.mean()

print("zero-mean form", centred)
print("by the formula", np.linalg.norm(centred) / np.sqrt(len(u) - 1))
print("u.std()       ", u.std())
print("u.std(ddof=1) ", u.std(ddof=1))
print("z             ", centred / u.std(ddof=1))

# %% [markdown]
# NumPy divides by $m$ unless you pass `ddof=1`.
#
# ## Exactly, in SymPy


# %%
def standardize(u):
    m = len(u)
    centred = u - sp.ones(m, 1) * sum(u) / m
    return centred / (centred.norm() / sp.sqrt(m - 1))


celsius = sp.Matrix([10, 15, 30, 25])
z = standardize(celsius)
z.T

# %% [markdown]
# **Predict:** what are the sum and the squared length of $z$? What happens to $z$ if the temperatures are in
# Fahrenheit, or if their signs are flipped?

# %%
fahrenheit = celsius * 9 / 5 + 32 * sp.ones(4, 1)

print("sum:", sum(z), "  squared length:", z.dot(z))
print("Fahrenheit gives z:", standardize(fahrenheit) == z)
print("flipped gives −z:", standardize(-celsius) == -z)

# %% [markdown]
# The sum is always $0$ and the squared length is always $m - 1$. A constant vector has $s = 0$, and cannot be
# standardized at all.
#
# ## Real data
#
# Thirteen chemical measurements were made on 178 wines from three cultivars.
# (Forina and others, PARVUS, by way of the UCI Machine Learning Repository, as bundled with scikit-learn.)
#
# A matrix is standardized column by column, which in NumPy is `axis=0`.
#
# **Predict:** flavanoids run from about 0 to 5, and proline from about 300 to 1,700. Drawn with the same scale on both
# axes, what will the raw data look like?

# %% alt="Two scatter plots of flavanoids against proline at equal scales. The raw wines collapse onto a line; standardized, the three cultivars spread into clusters."
wine = load_wine()
X = wine.data
Z = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
across, up = wine.feature_names.index("proline"), wine.feature_names.index("flavanoids")

figure, panels = plt.subplots(1, 2, figsize=(8, 3.8), layout="constrained")
for panel, data, title in zip(panels, [X, Z], ["Raw", "Standardized"], strict=True):
    for cultivar, marker in enumerate("os^"):
        rows = data[wine.target == cultivar]
        panel.scatter(rows[:, across], rows[:, up], s=14, marker=marker, label=f"cultivar {cultivar + 1}")
    panel.axis("equal")
    panel.set(title=title, xlabel="proline", ylabel="flavanoids")
panels[0].legend()
plt.show()

# %% [markdown]
# In raw units, the distance between two wines is almost all proline.
#
# **Predict:** how often is a wine's nearest neighbour from the same cultivar, before and after standardizing?

# %%
for name, data in [("raw", X), ("standardized", Z)]:
    distances = np.linalg.norm(data[:, None] - data, axis=2)
    np.fill_diagonal(distances, np.inf)
    same = wine.target[distances.argmin(axis=1)] == wine.target
    print(f"{name}: {same.mean():.0%}")

# %% [markdown]
# Inner products of z-scores are correlations: $Z^TZ/(m - 1)$ is the correlation matrix.

# %%
np.allclose(Z.T @ Z / (len(Z) - 1), np.corrcoef(X, rowvar=False))

# %% [markdown]
# ## Exercises
#
# Work on paper, type your answers between the quotes, and run the cell. Write a vector as `"[1, 2/3]"` and a matrix as
# `"[1 2; 3 4]"`; NumPy and SymPy values work too. Change the seed to draw another problem. If you are stuck, run
# `exercise.hints` in a new cell, and after that `exercise.solution`.

# %%
exercise = workbook.problem("standardize", seed=1, level=1)
exercise

# %%
exercise.check(
    mean="",
    centered="",
    std="",
    z="",
)

# %% [markdown]
# Now one at test standard. Type a root as `sqrt(5)`.

# %%
exercise = workbook.problem("standardize", seed=1, level=2)
exercise

# %%
exercise.check(
    mean="",
    centered="",
    std="",
    z="",
)
