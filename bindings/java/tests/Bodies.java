// Written by scripts/generator/generate.py, from ledge.h and description.py.
import com.google.gson.JsonObject;
import ledge.Body;

/** Reads the body of a shared question. */
final class Bodies {
    private Bodies() { }

    static Body read(JsonObject json) {
        Body body = Body.DEFAULT;
        body = json.has("height") ? body.withHeight(Question.number(json.get("height"))) : body;
        body = json.has("eye") ? body.withEye(Question.number(json.get("eye"))) : body;
        body = json.has("step") ? body.withStep(Question.number(json.get("step"))) : body;
        body = json.has("jump") ? body.withJump(Question.number(json.get("jump"))) : body;
        body = json.has("drop") ? body.withDrop(Question.number(json.get("drop"))) : body;
        body = json.has("safe_fall") ? body.withSafeFall(Question.number(json.get("safe_fall"))) : body;
        body = json.has("fatal_fall") ? body.withFatalFall(Question.number(json.get("fatal_fall"))) : body;
        body = json.has("avoid") ? body.withAvoid(Question.numbers(json.get("avoid"))) : body;
        body = json.has("open_sides") ? body.withOpenSides(Question.number(json.get("open_sides"))) : body;
        body = json.has("jump_cost") ? body.withJumpCost(Question.number(json.get("jump_cost"))) : body;
        body = json.has("width") ? body.withWidth(Question.number(json.get("width"))) : body;
        body = json.has("directions") ? body.withDirections(Question.number(json.get("directions"))) : body;
        body = json.has("diagonal_cost") ? body.withDiagonalCost(Question.number(json.get("diagonal_cost"))) : body;
        body = json.has("hurt_cost") ? body.withHurtCost(Question.number(json.get("hurt_cost"))) : body;
        body = json.has("links") ? body.withLinks(Question.numbers(json.get("links"))) : body;
        body = json.has("costs") ? body.withCosts(Question.costs(json.get("costs"))) : body;
        return body;
    }
}
