#include "client/render/gl/batch.h"

#include <string.h>

#include "client/render/gl/opengl.h"

enum { QUADS_AT_FIRST = 1 << 14, RUNS_AT_FIRST = 32 };

/* A turned quad is drawn as the upright box round it, unless that would be mostly empty: a software
 * rasteriser fills a box much faster than two slanted triangles. `spill` passes 1 outside the quad.
 */
static const char VERTEX_SHADER[] =
    "layout(location = 0) in vec3 place;"
    "layout(location = 1) in vec4 colour;"
    "layout(location = 2) in vec4 extent;"
    "layout(location = 3) in vec4 source;"
    "uniform vec2 frame;"
    "uniform vec4 light_area;"
    "VARYING out vec2 uv, local, spill, light_uv;"
    "VARYING out vec4 tint;"
    "void main() {"
    "    bvec2 far = bvec2(gl_VertexID & 1, gl_VertexID >> 1);"
    "    float c = cos(place.z), s = sin(place.z);"
    "    mat2 turn = mat2(c, s, -s, c);"
    "    vec2 half_size = (extent.zw - extent.xy) / 2.;"
    "    vec2 box = abs(turn[0] * half_size.x) + abs(turn[1] * half_size.y);"
    "    vec2 at = place.xy + turn * mix(extent.xy, extent.zw, far);"
    "    local = vec2(far) * 2. - 1.;"
    "    spill = vec2(0);"
    "    uv = mix(source.xy, source.zw, far);"
    "    if (s != 0. && box.x * box.y < 2.2 * half_size.x * half_size.y) {"
    "        at = place.xy + turn * (extent.xy + half_size) + local * box;"
    "        spill = local * box * turn / half_size;"
    "        uv = mix(source.xy, source.zw, spill / 2. + 0.5);"
    "    }"
    "    gl_Position = vec4((at / frame * 2. - 1.) * vec2(1, -1), 0, 1);"
    "    light_uv = mix(light_area.xy, light_area.zw, at / frame);"
    "    tint = colour;"
    "}";

static const char FRAGMENT_HEADER[] = "#define INSIDE float(max(abs(spill.x), abs(spill.y)) < 1.)\n"
                                      "VARYING in vec2 uv, local, spill, light_uv;"
                                      "VARYING in vec4 tint;"
                                      "uniform sampler2D picture, light;"
                                      "out vec4 result;";

/* Mesa's software rasteriser has a fast path for simple shaders with ordinary varyings. Version 22
 * tints wrongly there, so only the plain shader has them. */
static const struct {
    const char *varying, *body;
} SHADERS[SHADING_COUNT] = {
    [SHADING_TINTED] = {"#define VARYING FLAT_SCREEN\n",
                        "void main() {"
                        "    result = SAMPLE(picture, uv) * tint * INSIDE;"
                        "}"},
    [SHADING_UNTINTED] = {"#define VARYING FLAT_SCREEN\n",
                          "void main() { result = SAMPLE(picture, uv) * INSIDE; }"},
    [SHADING_PLAIN] = {"#define VARYING\n", "void main() { result = SAMPLE(picture, uv); }"},
    /* Light multiplies the picture, by up to 4. Its alpha is how much of it also hangs in the air.
     */
    [SHADING_LIT] = {"#define VARYING FLAT_SCREEN\n",
                     "void main() {"
                     "    vec4 lit = SAMPLE(light, light_uv), plain = SAMPLE(picture, uv);"
                     "    result = vec4(lit.rgb * (4. * plain.rgb + lit.a * plain.a), plain.a);"
                     "}"},
    /* The sky takes the light's place. It is brightened, and the tint is added to it. */
    [SHADING_SKY] = {"#define VARYING FLAT_SCREEN\n",
                     "void main() {"
                     "    vec3 seen = SAMPLE(light, light_uv).rgb;"
                     "    vec3 sky = seen * (1.7 + 9. * seen) + tint.rgb;"
                     "    result = vec4(min(sky, 1.), 1) * SAMPLE(picture, uv).a * INSIDE;"
                     "}"},
    /* A ring that reaches the quad's edge. Red is its width, and green how far it stretches. Blue
     * is how much it shines, in the hue that alpha gives: what it bends takes that colour, and has
     * a jagged crest, so that the bending is seen to have a cause. */
    [SHADING_WARP] =
        {"#define VARYING FLAT_SCREEN\n",
         "void main() {"
         "    float across = clamp((1. - length(local)) / tint.r, 0., 1.);"
         "    float bump = 4. * across * (1. - across);"
         "    vec2 reach = vec2(dFdx(uv.x) / dFdx(local.x), dFdy(uv.y) / dFdy(local.y));"
         "    vec3 bent = texture(picture, uv - local * reach * bump * bump * tint.g).rgb;"
         "    vec3 hue = clamp(abs(fract(tint.a + vec3(0, 2, 1) / 3.) * 6. - 3.) - 1., 0.05, 1.);"
         "    vec2 squares = local * local / max(dot(local, local), 0.001);"
         "    float lobes = abs(8. * squares.x * squares.y - 1.);"
         "    float crest = max(1. - 6. * abs(across - 0.3 - 0.4 * lobes), 0.);"
         "    vec3 shine = hue * tint.b * (bump * (0.1 + 0.9 * bent.g) + 0.9 * crest * crest);"
         "    result = vec4(bent * (1. + bump * tint.g) + shine, 1) * min(4. * bump, 1.);"
         "}"},
};

/* Returns the texture unit of a shader's second picture. */
static GLint unit_of(shading shading) {
    return shading == SHADING_SKY ? 2 : 1;
}

static void attach(GLuint program, GLenum kind, const char *varying, const char *header,
                   const char *body) {
    GLuint shader = glCreateShader(kind);
    const char *parts[] = {SHADER_PREAMBLE, varying, header, body};
    glShaderSource(shader, COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static bool build_program(gl_pipeline *pipeline, shading shading, problem *why) {
    GLuint program = pipeline->programs[shading] = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, SHADERS[shading].varying, "", VERTEX_SHADER);
    attach(program, GL_FRAGMENT_SHADER, SHADERS[shading].varying, FRAGMENT_HEADER,
           SHADERS[shading].body);
    glLinkProgram(program);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[512];
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        return FAIL(why, "the graphics driver refused a shader: %s", log);
    }
    pipeline->frame_uniforms[shading] = glGetUniformLocation(program, "frame");
    pipeline->area_uniforms[shading] = glGetUniformLocation(program, "light_area");
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "light"), unit_of(shading));
    return true;
}

static void describe(GLuint location, GLint count, GLenum type, size_t offset) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer. */
    glVertexAttribPointer(location, count, type, type != GL_FLOAT, sizeof(quad), (void *)offset);
    glVertexAttribDivisor(location, 1);
    glEnableVertexAttribArray(location);
}

bool gl_pipeline_start(gl_pipeline *pipeline, problem *why) {
    static const GLubyte corners[] = {0, 1, 2, 2, 1, 3};
    glGenVertexArrays(1, &pipeline->layout);
    glBindVertexArray(pipeline->layout);
    glGenBuffers(COUNT_OF(pipeline->buffers), pipeline->buffers);
    glBindBuffer(GL_ARRAY_BUFFER, pipeline->buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, pipeline->buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    describe(0, 3, GL_FLOAT, offsetof(quad, at));
    describe(1, 4, GL_UNSIGNED_BYTE, offsetof(quad, tint));
    describe(2, 4, GL_FLOAT, offsetof(quad, extent));
    describe(3, 4, GL_FLOAT, offsetof(quad, source));
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (shading shading = 0; shading < SHADING_COUNT; shading++)
        if (!build_program(pipeline, shading, why))
            return false;
    return true;
}

void gl_pipeline_stop(gl_pipeline *pipeline) {
    for (shading shading = 0; shading < SHADING_COUNT; shading++)
        glDeleteProgram(pipeline->programs[shading]);
    glDeleteBuffers(COUNT_OF(pipeline->buffers), pipeline->buffers);
    glDeleteVertexArrays(1, &pipeline->layout);
}

static void set_second_picture(gl_pipeline *pipeline, shading shading, const texture *picture,
                               bounds area) {
    glUseProgram(pipeline->programs[shading]);
    glUniform4f(pipeline->area_uniforms[shading], area.left, area.top, area.right, area.bottom);
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit_of(shading));
    glBindTexture(GL_TEXTURE_2D, picture->name);
    glActiveTexture(GL_TEXTURE0);
}

void gl_pipeline_set_light(gl_pipeline *pipeline, const texture *light, bounds area) {
    set_second_picture(pipeline, SHADING_LIT, light, area);
}

void gl_pipeline_set_sky(gl_pipeline *pipeline, const texture *sky, bounds area) {
    set_second_picture(pipeline, SHADING_SKY, sky, area);
}

static bool all_white(const quad *quads, int count) {
    for (int i = 0; i < count; i++)
        if (memcmp(quads[i].tint, "\xff\xff\xff\xff", sizeof quads[i].tint) != 0)
            return false;
    return true;
}

void gl_pipeline_draw(gl_pipeline *pipeline, const batch *batch, point frame_size) {
    for (int i = 0; i < batch->runs.count; i++) {
        const batch_run *run = &batch->runs.items[i];
        const quad *quads = batch->quads.items + run->first;
        int count = (i + 1 < batch->runs.count ? run[1].first : batch->quads.count) - run->first;
        shading shading = run->shading == SHADING_TINTED && all_white(quads, count)
                              ? SHADING_UNTINTED
                              : run->shading;
        /* The fast path is lost wherever another kind of quad is queued on top of a plain one. */
        if (pipeline->latest == SHADING_PLAIN && shading != SHADING_PLAIN)
            glFlush();
        pipeline->latest = shading;
        glUseProgram(pipeline->programs[shading]);
        glUniform2f(pipeline->frame_uniforms[shading], frame_size.x, frame_size.y);
        glBindTexture(GL_TEXTURE_2D, run->texture);
        glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof(quad), quads, GL_STREAM_DRAW);
        glDrawElementsInstanced(GL_TRIANGLES, 6, GL_UNSIGNED_BYTE, NULL, count);
    }
}

batch batch_create(void) {
    batch batch = {0};
    LIST_RESERVE(batch.quads, QUADS_AT_FIRST);
    LIST_RESERVE(batch.runs, RUNS_AT_FIRST);
    return batch;
}

void batch_free(batch *batch) {
    free(batch->quads.items);
    free(batch->runs.items);
}
