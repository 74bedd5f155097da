# %% [markdown]
# # The hypothesis function and gradient descent
#
# *Background.* The hypothesis $h(x) = \theta^Tx$, with $x_0 = 1$, has the cost $J(\theta) = \|X\theta - y\|^2/(2m)$.
# Gradient descent lowers it by repeating one step:
#
# $$\theta \leftarrow \theta - \frac{\alpha}{m} X^T(X\theta - y).$$
#
# Wherever you see **Predict**, commit to an answer before you run the next cell.

# %%
import matplotlib.pyplot as plt
import numpy as np
import sympy as sp
from sklearn.datasets import load_diabetes

import workbook

# %% [markdown]
# ## In NumPy
#
# **Predict:** start at $\theta = (0, 0)$, where every prediction is too low. Will the first step raise or lower each
# parameter?


# %%
def cost(X, y, theta):
    return np.sum((X @ theta - y) ** 2) / (2 * len(y))


def descend(X, y, rate, steps):
    """Every theta on the way, from zero."""
    path = [np.zeros(X.shape[1])]
    for _ in range(steps):
        gradient = X.T @ (X @ path[-1] - y) / len(y)
        path.append(path[-1] - rate * gradient)
    return np.array(path)


X = np.array([[1, 0], [1, 1], [1, 2]])
y = np.array([1, 2, 6])

for theta in descend(X, y, rate=0.3, steps=3):
    print("theta", theta.round(3), " cost", cost(X, y, theta).round(3))

# %% [markdown]
# ## Exactly, in SymPy
#
# SymPy can differentiate the cost, so the formula for the gradient need not be taken on trust.

# %%
theta = sp.Matrix(sp.symbols("theta0 theta1"))
errors = sp.Matrix(X) * theta - sp.Matrix(y)
J = errors.dot(errors) / (2 * 3)
gradient = J.diff(theta).expand()

print("equals Xᵀ(Xθ − y)/m:", gradient == sp.Matrix(X).T * errors / 3)
print("zero at:", sp.solve(gradient, list(theta)))
gradient

# %% [markdown]
# ## The learning rate
#
# Descent converges from every start just when $0 < \alpha < 2/\lambda$, where $\lambda$ is the largest eigenvalue of
# $X^TX/m$. Here that limit is about $0.84$.
#
# **Predict:** sketch the path for $\alpha = 0.1$, for $0.75$ and for $0.87$.

# %% alt="Three descent paths on oval cost contours. Rate 0.1 creeps towards the minimum, 0.75 zigzags into it, and 0.87 zigzags away."
t0, t1 = np.meshgrid(np.linspace(-3, 5, 60), np.linspace(-3, 7, 60))
heights = sp.lambdify(list(theta), J)(t0, t1)
best = np.linalg.lstsq(X, y, rcond=None)[0]

figure, panels = plt.subplots(1, 3, figsize=(8, 3.4), sharey=True, layout="constrained")
for panel, rate in zip(panels, [0.1, 0.75, 0.87], strict=True):
    panel.contour(t0, t1, heights, levels=[0.5, 1, 2, 4, 8, 16, 32], colors="0.75")
    panel.plot(*descend(X, y, rate, steps=8).T, "o-", markersize=4)
    panel.plot(*best, "*", markersize=13)
    panel.set(title=f"α = {rate}", xlabel="θ₀")
panels[0].set_ylabel("θ₁")
plt.show()

# %% [markdown]
# ## Real data: with and without scaling
#
# We predict how far diabetes progresses in a year from the age, body mass index and blood pressure of 442 patients.
# (Efron, Hastie, Johnstone and Tibshirani, *Least Angle Regression*, 2004, as bundled with scikit-learn.)
#
# Each run gets a safe rate of its own, $\alpha = 1/\lambda$. Both have the same lowest cost, because standardizing
# does not change which predictions are possible.
#
# **Predict:** how many steps does each run need to come within 1% of that cost?

# %% alt="Cost against step, with steps on a log scale. The standardized run reaches the lowest cost in a few steps; the raw run is still well above it after 5,000."
diabetes = load_diabetes(scaled=False)
raw, progress = diabetes.data[:, [0, 2, 3]], diabetes.target
standardized = (raw - raw.mean(axis=0)) / raw.std(axis=0, ddof=1)

plt.figure(figsize=(6, 3.6))
for name, features, style in [("raw", raw, "--"), ("standardized", standardized, "-")]:
    design = np.column_stack([np.ones(len(features)), features])
    eigenvalues = np.linalg.eigvalsh(design.T @ design / len(design))
    path = descend(design, progress, rate=1 / eigenvalues.max(), steps=5000)
    costs = np.array([cost(design, progress, each) for each in path])
    lowest = cost(design, progress, np.linalg.lstsq(design, progress, rcond=None)[0])

    near = np.flatnonzero(costs < 1.01 * lowest)
    needed = near[0] if len(near) else "over 5000"
    print(f"{name}: {needed} steps; largest/smallest eigenvalue {eigenvalues.max() / eigenvalues.min():,.0f}")
    plt.semilogx(range(1, 5001), costs[1:], style, label=name)
plt.axhline(lowest, color="0.4", linestyle=":", label="lowest cost")
plt.xlabel("step")
plt.ylabel("cost J")
plt.legend()
plt.show()

# %% [markdown]
# The steepest direction limits the rate, and the flattest one sets how long you wait. The ratio of the eigenvalues
# measures that gap. Standardizing makes the bowl nearly round.

# %% [markdown]
# ## Exercises
#
# Work on paper, type your answers between the quotes, and run the cell. Write a vector as `"[1, 2/3]"` and a matrix as
# `"[1 2; 3 4]"`; NumPy and SymPy values work too. Change the seed to draw another problem. If you are stuck, run
# `exercise.hints` in a new cell, and after that `exercise.solution`.

# %%
exercise = workbook.problem("gradient-step", seed=1, level=1)
exercise

# %%
exercise.check(
    errors="",
    gradient="",
    theta1="",
)

# %% [markdown]
# Now find the largest safe learning rate by hand. Answer the last part `"yes"` or `"no"`.

# %%
exercise = workbook.problem("descent-convergence", seed=1, level=2)
exercise

# %%
exercise.check(
    H="",
    largest="",
    limit="",
    converges="",
)
