"""The LaTeX commands that a sheet can print, each with its Typst."""


def _pairs(listing: str) -> dict[str, str]:
    words = listing.split()
    return {"\\" + name: symbol for name, symbol in zip(words[::2], words[1::2], strict=True)}


SYMBOLS = _pairs("""
    alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι kappa κ lambda λ mu μ
    nu ν xi ξ pi π rho ρ varrho ϱ sigma σ tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω ell ℓ
    Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω
    cdot ⋅ times × div ÷ pm ± mp ∓ ast ∗ star ⋆ circ ∘ bullet ∙ oplus ⊕ otimes ⊗ odot ⊙ cup ∪ cap ∩ setminus ∖
    wedge ∧ land ∧ vee ∨ lor ∨ neg ¬ dagger †
    ne ≠ neq ≠ le ≤ leq ≤ ge ≥ geq ≥ leqslant ⩽ geqslant ⩾ ll ≪ gg ≫ approx ≈ sim ∼ simeq ≃ cong ≅ equiv ≡ propto ∝
    succ ≻ succeq ⪰ prec ≺ preceq ⪯ in ∈ notin ∉ ni ∋ subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇ perp ⟂ parallel ∥ mid ∣
    to → rightarrow → leftarrow ← gets ← leftrightarrow ↔ Rightarrow ⇒ Leftarrow ⇐ Leftrightarrow ⇔ mapsto ↦
    longrightarrow ⟶ Longrightarrow ⟹ implies ⟹ iff ⟺ uparrow ↑ downarrow ↓
    dots … ldots … cdots ⋯ vdots ⋮ ddots ⋱ infty ∞ partial ∂ nabla ∇ forall ∀ exists ∃ emptyset ∅ varnothing ∅
    top ⊤ bot ⊥ intercal ⊺ prime ′ angle ∠ checkmark ✓ square □ therefore ∴ sum ∑ prod ∏ int ∫
    , thin : med ; thick ! #h(-1em/6); quad quad qquad wide colon class("punctuation",\\:)
    % \\% # \\# & \\& _ \\_
""")
SYMBOLS |= {"\\ ": "space", "~": "space.nobreak", "-": "−", "*": "∗", "+": "+", "=": "=", "\\allowbreak": ""}
SYMBOLS |= {
    "\\" + name: name
    for name in """arccos arcsin arctan arg cos cosh cot csc deg det dim exp gcd inf ker lim ln log max min Pr sec sin
    sinh sup tan tanh""".split()  # noqa: SIM905
}

DELIMITERS = {"(": r"\(", ")": r"\)", "[": r"\[", "]": r"\]", "|": r"\|"} | _pairs(r"""
    { \{ } \} | ‖ vert \| lvert \| rvert \| Vert ‖ lVert ‖ rVert ‖
    langle \⟨ rangle \⟩ lfloor \⌊ rfloor \⌋ lceil \⌈ rceil \⌉
""")
# Typst would put space round a bar that stands alone.
BARS = {"|": "normal", r"\|": "normal", r"\vert": "normal", r"\Vert": "normal"}
BARS |= {r"\lvert": "opening", r"\lVert": "opening", r"\rvert": "closing", r"\rVert": "closing"}
SYMBOLS |= DELIMITERS | {bar: f'class("{role}", {DELIMITERS[bar]})' for bar, role in BARS.items()}
SIZED = {
    rf"\{name}{side}": percent
    for name, percent in {"big": 120, "Big": 180, "bigg": 240, "Bigg": 300}.items()
    for side in ("", "l", "r")
}

# Each {} takes an argument.
COMMANDS = _pairs("""
    frac frac({},{}) dfrac display(frac({},{})) tfrac inline(frac({},{})) binom binom({},{}) sqrt sqrt({})
    hat hat({}) widehat hat({}) bar macron({}) tilde tilde({}) widetilde tilde({}) vec arrow({}) dot dot({})
    ddot dot.double({}) overline overline({}) underline underline({})
    mathbf bold(upright({})) boldsymbol bold({}) mathrm upright({}) mathit italic({}) mathsf sans(upright({}))
    mathtt mono({}) mathbb bb({}) mathcal cal({}) xrightarrow stretch(→)^({})
""")
WORDS = _pairs("text {} textrm {} mbox {} textbf bold({}) textit italic({}) operatorname op({})")
STYLES = _pairs("displaystyle display textstyle inline")
MATRICES = {"matrix": "#none", "array": "#none", "bmatrix": '"["', "pmatrix": '"("', "Bmatrix": '"{"'}
MATRICES |= {"vmatrix": '"|"', "Vmatrix": '"‖"', "cases": '#("{", none)', "aligned": "#none"}
