// Direct3D 9's vertex lighting. render/span_table.cpp describes the layout of `lights`.

uniform samplerBuffer lights;
uniform float specularPower;

struct Illumination {
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
};

// `code` is 16 times the light's number, plus its scale in tenths.
void addLight(inout Illumination sum, int code, vec3 position, vec3 normal, vec3 toEye) {
    int first = (code >> 4) * 6;
    vec4 place = texelFetch(lights, first);
    vec4 axisAndRange = texelFetch(lights, first + 1);
    vec4 attenuationAndConeScale = texelFetch(lights, first + 2);
    vec4 diffuseAndConeEdge = texelFetch(lights, first + 3);
    vec4 ambientAndFalloff = texelFetch(lights, first + 4);

    vec3 offset = place.xyz - position * place.w;
    float feet = length(offset);
    vec3 toLight = unit(offset);
    float attenuation = 1.0 / max(dot(attenuationAndConeScale.xyz, vec3(1.0, feet, feet * feet)), 1e-6);
    float cone = saturate((dot(-toLight, axisAndRange.xyz) - diffuseAndConeEdge.w) * attenuationAndConeScale.w);
    bool reached = feet <= axisAndRange.w && cone > 0.0;
    float factor = reached ? float(code & 15) * 0.1 * attenuation * power(cone, ambientAndFalloff.w) : 0.0;

    float facing = dot(normal, toLight);
    sum.ambient += factor * ambientAndFalloff.rgb;
    sum.diffuse += factor * max(facing, 0.0) * diffuseAndConeEdge.rgb;
#if SPECULAR
    float highlight = facing > 0.0 ? power(dot(normal, unit(toLight + toEye)), specularPower) : 0.0;
    sum.specular += factor * highlight * texelFetch(lights, first + 5).rgb;
#endif
}
