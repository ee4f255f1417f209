"""Which forms each profile writes, and how often."""

from generator import acquire, exits, faults, flow, let_go, smart_pointers, uses
from generator.builder import Builder, Form

Forms = dict[str, tuple[Form, float]]


def _not_a_statement(_: Builder) -> bool:
    """Stands for a form that others ask about with `Builder.allows`."""
    return False


def _forms(weights: dict[Form, float], *switches: str) -> Forms:
    forms: Forms = {form.__name__: (form, weight) for form, weight in weights.items()}
    return forms | dict.fromkeys(switches, (_not_a_statement, 0.0))


_LEAKS = _forms(
    {
        acquire.create: 16,
        acquire.create_untested: 2,
        acquire.create_optional: 2,
        acquire.create_nested: 3,
        acquire.create_pair: 3,
        acquire.create_if_flag: 3,
        acquire.recreate: 3,
        acquire.query_interface: 3,
        acquire.add_ref: 1,
        acquire.error_blob: 2,
        acquire.owning_helper: 2,
        exits.early_exit: 10,
        exits.try_catch: 1,
        let_go.release_early: 5,
        let_go.to_field: 3,
        let_go.to_out_parameter: 3,
        let_go.to_container: 2,
        let_go.to_consuming_callee: 2,
        let_go.attach: 1,
        let_go.copy_to_smart_pointer: 1,
        let_go.scope_guard: 1,
        uses.use: 10,
        flow.block: 1,
        flow.branch: 6,
        flow.loop: 4,
        flow.do_once: 1,
        flow.switch: 1,
    },
    "goto_cleanup",
    "method",
    "lambda",
    "template",
)

_ALIASES = _forms(
    {
        uses.borrowed_alias: 3,
        uses.owning_alias: 4,
        let_go.share_with_caller: 2,
        flow.adapter_loop: 2,
    }
)

_FAULTS = _forms(
    {
        acquire.field_path: 3,
        faults.double_release: 7,
        faults.use_after_release: 3,
        faults.release_null: 1,
        faults.hand_out_without_add_ref: 2,
        faults.discard_result: 0.5,
        smart_pointers.release_through: 2,
        smart_pointers.refill: 2,
        smart_pointers.address_as_input: 1,
        smart_pointers.attach_borrowed: 1,
        smart_pointers.detach: 2,
        smart_pointers.get_outlives_owner: 1,
        smart_pointers.hand_out: 1,
    }
)

_REWRITES = _forms(
    {
        acquire.several_declarators: 4,
        acquire.create_array: 4,
        let_go.release_in_lambda: 1,
        uses.input_array: 8,
        uses.submit: 1,
        uses.compare: 10,
        uses.capture: 3,
        uses.destructor_effect: 8,
        flow.loop_reusing_pointer: 3,
    },
    "fields",
    "own_macro",
)

PROFILES: dict[str, Forms] = {
    "leaks": _LEAKS,
    "faults": _LEAKS | _ALIASES | _FAULTS,
    "rewrites": _LEAKS | _ALIASES | _REWRITES,
}

REQUIRED_FIX_SHARE = {"leaks": 0.85}
"""The least share of leaks that a fix must remove. The rest go to unseen functions for good."""

ALWAYS_APPLICABLE = "use"
"""The form that no profile can do without: it applies whatever the state."""
